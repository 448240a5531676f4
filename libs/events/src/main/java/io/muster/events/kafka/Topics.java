package io.muster.events.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.toSet;

import io.muster.events.Topic;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jboss.logging.Logger;

/** Names the topics, and creates them whenever they are missing, as after a loss of Kafka. */
@Startup
@Singleton
public class Topics {

  private static final Logger LOG = Logger.getLogger(Topics.class);

  private final KafkaSettings settings;
  private final Admin admin;
  private Set<Uuid> configured = Set.of();
  private final ScheduledExecutorService keeper =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().name("topics").factory());

  @SuppressWarnings("FutureReturnValueIgnored")
  Topics(KafkaSettings settings, KafkaConnection connection) {
    this.settings = settings;
    this.admin =
        Admin.create(
            connection.settings(
                AdminClientConfig.configNames(),
                Map.of(
                    AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, 5_000,
                    AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, 5_000)));
    if (settings.createTopics()) {
      keeper.scheduleWithFixedDelay(this::createMissing, 0, 5, SECONDS);
    }
  }

  /** The topic's full name in Kafka. */
  public String name(Topic<?> topic) {
    return settings.topicPrefix() + topic.name();
  }

  /**
   * Asks Kafka for the topic's id, which changes when the topic is made anew. Empty while Kafka is
   * down or lacks the topic.
   */
  public Optional<Uuid> id(Topic<?> topic) throws InterruptedException {
    try {
      var described = admin.describeTopics(List.of(name(topic))).allTopicNames().get();
      return described.values().stream().map(found -> found.topicId()).findFirst();
    } catch (ExecutionException e) {
      LOG.debugf(e, "Could not describe %s", name(topic));
      return Optional.empty();
    }
  }

  Admin admin() {
    return admin;
  }

  private void createMissing() {
    try {
      var existing = admin.listTopics().namesToListings().get();
      var missing =
          Topic.ALL.stream()
              .filter(topic -> !existing.containsKey(name(topic)))
              .map(this::specification)
              .toList();
      if (!missing.isEmpty()) {
        admin.createTopics(missing).all().get();
        return;
      }
      var ids =
          Topic.ALL.stream()
              .map(topic -> requireNonNull(existing.get(name(topic))).topicId())
              .collect(toSet());
      if (!ids.equals(configured)) {
        for (var topic : Topic.ALL) {
          addMissingSettings(topic);
        }
        configured = ids;
      }
    } catch (ExecutionException e) {
      // Every service tries, so most of them lose the race.
      if (!(e.getCause() instanceof TopicExistsException)) {
        LOG.warnf("Could not set up Kafka topics, and will try again: %s", e.getMessage());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * A broker that creates topics on first use gives them its own defaults, under which the catalog
   * would expire. What an operator has set on a topic stays.
   */
  private void addMissingSettings(Topic<?> topic) throws ExecutionException, InterruptedException {
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, name(topic));
    var present =
        admin.describeConfigs(List.of(resource)).all().get().values().stream()
            .flatMap(config -> config.entries().stream())
            .filter(entry -> entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
            .map(ConfigEntry::name)
            .collect(toSet());
    Collection<AlterConfigOp> additions =
        topic.settings().entrySet().stream()
            .filter(setting -> !present.contains(setting.getKey()))
            .map(setting -> new ConfigEntry(setting.getKey(), setting.getValue()))
            .map(entry -> new AlterConfigOp(entry, AlterConfigOp.OpType.SET))
            .toList();
    if (!additions.isEmpty()) {
      admin.incrementalAlterConfigs(Map.of(resource, additions)).all().get();
    }
  }

  private NewTopic specification(Topic<?> topic) {
    return new NewTopic(name(topic), Optional.of(topic.partitions()), settings.replicationFactor())
        .configs(topic.settings());
  }

  @PreDestroy
  void close() {
    keeper.shutdownNow();
    admin.close(Duration.ZERO);
  }
}
