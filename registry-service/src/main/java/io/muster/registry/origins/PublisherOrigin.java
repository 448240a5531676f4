package io.muster.registry.origins;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The origin that a {@code publisher.url} lays claim to. */
public final class PublisherOrigin {

  private static final Set<Integer> DEFAULT_PORTS = Set.of(-1, 80, 443);

  private PublisherOrigin() {}

  /**
   * Empty for a URI with no host, such as a DID. The scheme, user-info and a trailing dot are
   * ignored, or any of them would let an impostor pass for a reserved origin.
   */
  public static Optional<String> of(String url) {
    try {
      var uri = new URI(url);
      var port = DEFAULT_PORTS.contains(uri.getPort()) ? "" : ":" + uri.getPort();
      return Optional.ofNullable(uri.getHost())
          .map(host -> "https://" + host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "") + port);
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }
}
