package io.muster.web;

import inet.ipaddr.AddressStringException;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Finds who is calling. X-Forwarded-For counts only as far as trusted proxies wrote it. */
@Startup
@Singleton
public class ClientAddresses {

  public static final String FORWARDED_FOR = "X-Forwarded-For";

  private final List<IPAddress> trustedProxies;

  ClientAddresses(@ConfigProperty(name = "muster.trusted-proxies") Optional<List<String>> ranges) {
    this.trustedProxies = ranges.orElse(List.of()).stream().map(ClientAddresses::range).toList();
  }

  /** The caller's IP address. */
  public String of(HttpServerRequest request) {
    return behind(request.remoteAddress().hostAddress(), request.headers().getAll(FORWARDED_FOR))
        .toCanonicalString();
  }

  /**
   * What limits are counted by: the IPv4 address or the IPv6 /64, which one host may hold whole.
   */
  public static String network(String address) {
    var parsed = new IPAddressString(address).getAddress();
    return (parsed.isIPv6() ? parsed.toPrefixBlock(64) : parsed).toCanonicalString();
  }

  IPAddress behind(String peer, List<String> forwardedFor) {
    var client = unmapped(new IPAddressString(peer).getAddress());
    for (var hop : List.of(String.join(",", forwardedFor).split(",", -1)).reversed()) {
      if (!isTrusted(client)) {
        break;
      }
      var claimed = hop.isBlank() ? null : new IPAddressString(hop.strip()).getAddress();
      if (claimed == null || claimed.isMultiple() || claimed.isPrefixed()) {
        break;
      }
      client = unmapped(claimed);
    }
    return client;
  }

  private boolean isTrusted(IPAddress address) {
    return trustedProxies.stream().anyMatch(range -> range.contains(address));
  }

  private static IPAddress unmapped(IPAddress address) {
    return address.isIPv6() && address.toIPv6().isIPv4Mapped() ? address.toIPv4() : address;
  }

  private static IPAddress range(String cidr) {
    try {
      return new IPAddressString(cidr).toAddress().toPrefixBlock();
    } catch (AddressStringException e) {
      throw new IllegalArgumentException(
          "muster.trusted-proxies: " + cidr + " is not a CIDR range", e);
    }
  }
}
