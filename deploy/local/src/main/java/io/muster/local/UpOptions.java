package io.muster.local;

import inet.ipaddr.IPAddressString;
import io.muster.embedded.Loopback;
import io.muster.embedded.web.LocalWeb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code up}, and the service settings that they stand for. */
final class UpOptions {
  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Port.class,
      description = "The HTTP port. Default: 8080.")
  int port = 8080;

  @Option(
      names = "--tls-port",
      paramLabel = "N",
      converter = Port.class,
      description = "The HTTPS port, with a certificate from DIR/ca.pem. Default: 8443.")
  int tlsPort = 8443;

  @Option(
      names = "--allow-network",
      paramLabel = "CIDR",
      converter = Network.class,
      description = "A private range at which callers with a token may aim fetches. Repeatable.")
  List<String> allowedNetworks = new ArrayList<>();

  @Option(
      names = "--trust-ca",
      paramLabel = "PEM",
      converter = ReadableFile.class,
      description = "Another certificate authority for the crawler to trust. Repeatable.")
  List<Path> authorities = new ArrayList<>();

  @Option(
      names = "--hosts-file",
      paramLabel = "FILE",
      converter = ReadableFile.class,
      description = "Host names for the crawler, in /etc/hosts format.")
  @Nullable Path hostsFile;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A setting for every service. Repeatable.")
  Map<String, String> overrides = new LinkedHashMap<>();

  String publicUrl() {
    return "http://localhost:" + port;
  }

  /** Lets the crawler reach these sites too. It reads one hosts file, so the user's is copied. */
  void reach(LocalWeb web) throws IOException {
    if (hostsFile != null) {
      Files.write(web.hostsFile(), Files.readAllBytes(hostsFile), StandardOpenOption.APPEND);
    }
    hostsFile = web.hostsFile();
    authorities.add(web.caFile());
    allowedNetworks.add(Loopback.HOST + "/32");
  }

  Map<String, String> networkSettings() {
    return allowedNetworks.isEmpty()
        ? Map.of()
        : Map.of("muster.network.allowed", String.join(",", allowedNetworks));
  }

  Map<String, String> crawlerSettings() {
    var settings = new LinkedHashMap<String, String>();
    if (hostsFile != null) {
      settings.put("muster.crawler.hosts-file", hostsFile.toString());
    }
    for (var authority : authorities) {
      var item = authority.toString().replace(",", "\\,");
      settings.merge("muster.crawler.trust-ca", item, (list, next) -> list + "," + next);
    }
    return settings;
  }

  static final class Port implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[1-9][0-9]{0,4}") || Integer.parseInt(text) > 65_535) {
        throw new TypeConversionException(text + " is not a port from 1 to 65535");
      }
      return Integer.valueOf(text);
    }
  }

  static final class Network implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      var range = new IPAddressString(text);
      if (!range.isIPAddress() || !range.isPrefixed()) {
        throw new TypeConversionException(text + " is not a range such as 10.0.0.0/8");
      }
      return text;
    }
  }

  static final class ReadableFile implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
      var file = Path.of(text).toAbsolutePath();
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        throw new TypeConversionException(text + " is not a readable file");
      }
      return file;
    }
  }
}
