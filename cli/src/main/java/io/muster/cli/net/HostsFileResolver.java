package io.muster.cli.net;

import io.muster.cli.terminal.Failure;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.net.spi.InetAddressResolver;
import java.net.spi.InetAddressResolverProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Puts {@code --hosts-file} in front of the system's resolver. The JDK's own setting for such a
 * file would replace the resolver, and its HTTP client has no other place to plug one in.
 */
public final class HostsFileResolver extends InetAddressResolverProvider {
  private static volatile Map<String, List<InetAddress>> hosts = Map.of();

  /** Takes the text of a file in /etc/hosts format. */
  public static void use(String hostsFile) {
    var found = new HashMap<String, List<InetAddress>>();
    for (var line : hostsFile.lines().toList()) {
      var words = line.replaceFirst("#.*", "").strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
      for (int i = 1; i < words.length; i++) {
        found.computeIfAbsent(words[i], _ -> new ArrayList<>()).add(address(words[i], words[0]));
      }
    }
    hosts = found;
  }

  @Override
  public InetAddressResolver get(Configuration configuration) {
    var system = configuration.builtinResolver();
    return new InetAddressResolver() {
      @Override
      public Stream<InetAddress> lookupByName(String host, LookupPolicy policy)
          throws UnknownHostException {
        var listed = hosts.get(host.toLowerCase(Locale.ROOT));
        return listed == null ? system.lookupByName(host, policy) : listed.stream();
      }

      @Override
      public String lookupByAddress(byte[] address) throws UnknownHostException {
        return system.lookupByAddress(address);
      }
    };
  }

  @Override
  public String name() {
    return "muster --hosts-file";
  }

  private static InetAddress address(String host, String literal) {
    try {
      return InetAddress.getByAddress(host, InetAddress.ofLiteral(literal).getAddress());
    } catch (IllegalArgumentException | UnknownHostException e) {
      throw Failure.usage("In the hosts file, \"" + literal + "\" is not an IP address.");
    }
  }
}
