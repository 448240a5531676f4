package io.muster.events.kafka;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.muster.events.Topic;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jboss.logging.Logger;

/** Names the topics, and creates them whenever they are missing, as after a loss of Kafka. */
@Startup
@Singleton
public class Topics {

  private static final Logger LOG = Logger.getLogger(Topics.class);

  private final KafkaSettings settings;
  private final Admin admin;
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
      var existing = admin.listTopics().names().get();
      var missing =
          Topic.ALL.stream()
              .filter(topic -> !existing.contains(name(topic)))
              .map(this::specification)
              .toList();
      if (!missing.isEmpty()) {
        admin.createTopics(missing).all().get();
      }
    } catch (ExecutionException e) {
      // Every service tries, so most of them lose the race.
      if (!(e.getCause() instanceof TopicExistsException)) {
        LOG.warnf("Could not create Kafka topics, and will try again: %s", e.getMessage());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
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
