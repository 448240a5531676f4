package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.muster.embedded.kafka.Kafka;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.testcontainers.kafka.KafkaContainer;

/** One real Kafka for the JVM, started on first use. It creates no topic by itself. */
public final class TestKafka {
  private static final String SERVERS = TestServers.inContainers() ? container() : embedded();
  private static final AtomicInteger prefixes = new AtomicInteger();

  private TestKafka() {}

  public static String bootstrapServers() {
    return SERVERS;
  }

  /** A prefix that no topic has yet. */
  public static String newTopicPrefix() {
    return "test" + prefixes.incrementAndGet() + ".";
  }

  /** The settings that point a service here, with a new topic prefix. */
  public static Map<String, String> settings() {
    return Map.of(
        "kafka.bootstrap.servers", SERVERS, "muster.kafka.topic-prefix", newTopicPrefix());
  }

  private static String embedded() {
    try (var list = requireNonNull(TestKafka.class.getResourceAsStream("kafka.classpath"))) {
      var folder = Scratch.folder("kafka");
      var kafka = new Kafka(new String(list.readAllBytes(), UTF_8), folder, folder.resolve("log"));
      TestServers.run(kafka);
      return kafka.bootstrapServers();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("Kafka did not start", e);
    }
  }

  private static String container() {
    var container = Scratch.closeAtExit(new KafkaContainer("apache/kafka:4.1.2"));
    container.withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false").start();
    return container.getBootstrapServers();
  }
}
