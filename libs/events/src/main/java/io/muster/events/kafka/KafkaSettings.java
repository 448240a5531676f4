package io.muster.events.kafka;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.Optional;

/** How Muster uses its Kafka cluster. The connection itself is set with {@code kafka.*}. */
@ConfigMapping(prefix = "muster.kafka")
public interface KafkaSettings {

  /** Starts the name of every topic and consumer group. */
  String topicPrefix();

  /** Whether the services create missing topics. Turn it off where an operator manages them. */
  @WithDefault("true")
  boolean createTopics();

  /** The replicas of each topic that Muster creates. The broker's default if unset. */
  Optional<Short> replicationFactor();
}
