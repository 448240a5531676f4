package io.muster.search;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.nio.file.Path;

/** The search service's own settings. */
@ConfigMapping(prefix = "muster.search")
public interface SearchSettings {
  /** This replica's index. It needs no backup: a missing or damaged one is rebuilt from Kafka. */
  @WithDefault("index")
  Path indexDir();

  /** The registry's own address, not the gateway's. Pages ask it for what the index lacks. */
  @WithDefault("http://localhost:8081")
  URI registryUrl();
}
