package io.muster.registry.discovery;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** Finding agents by the annotations of Services and HTTPRoutes. */
@ConfigMapping(prefix = "muster.discovery")
public interface DiscoverySettings {
  /** Whether to watch the cluster. While it is off, no Kubernetes credentials are read. */
  @WithDefault("false")
  boolean enabled();

  /** The namespaces to watch. All of them if unset. */
  Optional<Set<String>> namespaces();

  /** How often to look for due work, and the first wait before a card is submitted again. */
  @WithDefault("5s")
  Duration interval();
}
