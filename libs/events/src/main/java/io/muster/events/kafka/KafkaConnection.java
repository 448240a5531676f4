package io.muster.events.kafka;

import io.smallrye.common.annotation.Identifier;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The {@code kafka.*} settings, for clients that are not messaging channels. */
@Singleton
public class KafkaConnection {

  private final Map<String, Object> settings;

  KafkaConnection(@Identifier("default-kafka-broker") Map<String, Object> settings) {
    this.settings = settings;
  }

  /** The defaults, overridden by those of the operator's settings that the client knows. */
  public Map<String, Object> settings(Set<String> known, Map<String, Object> defaults) {
    var merged = new HashMap<>(defaults);
    settings.forEach((name, value) -> {
      if (known.contains(name)) {
        merged.put(name, value);
      }
    });
    return merged;
  }
}
