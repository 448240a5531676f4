package io.muster.registry;

import io.muster.api.Json;
import io.muster.client.MusterClient;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Topics;
import io.muster.testing.MutableClock;
import io.muster.testing.TestIssuer;
import io.muster.testing.quarkus.IssuerResource;
import io.muster.testing.quarkus.KafkaResource;
import io.muster.testing.quarkus.PostgresResource;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.http.TestHTTPResource;
import jakarta.inject.Inject;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.BeforeEach;

/**
 * The registry on real PostgreSQL and Kafka, with a clock that the test moves. The test plays the
 * crawler and the verifier, on their topics.
 */
@QuarkusTestResource(PostgresResource.class)
@QuarkusTestResource(KafkaResource.class)
@QuarkusTestResource(IssuerResource.class)
public abstract class RegistryStory {

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @Inject protected MutableClock clock;
  @Inject protected EventSender sender;
  @Inject protected Topics topics;

  @ConfigProperty(name = "kafka.bootstrap.servers")
  protected String kafka;

  @TestHTTPResource URI server;

  @BeforeEach
  void awaitTopics() {
    eventually().until(() -> topics.id(Topic.DEAD_LETTERS).isPresent());
  }

  protected MusterClient anyone() {
    return new MusterClient(HTTP, server);
  }

  protected MusterClient alice() {
    return anyone().withToken(TestIssuer.token("alice"));
  }

  protected static ConditionFactory eventually() {
    return Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .atMost(Duration.ofSeconds(30));
  }

  protected <T> T awaitEvent(Topic<T> topic, Predicate<T> wanted) {
    return eventually()
        .until(() -> events(topic).stream().filter(wanted).findFirst(), found -> found.isPresent())
        .orElseThrow();
  }

  protected <T> List<T> events(Topic<T> topic) {
    return records(topic).stream()
        .filter(record -> record.value() != null && !record.key().startsWith("refill-"))
        .map(record -> Json.read(record.value(), topic.type()))
        .toList();
  }

  protected List<ConsumerRecord<String, byte[]>> records(Topic<?> topic) {
    Map<String, Object> settings = Map.of("bootstrap.servers", kafka, "fetch.max.wait.ms", 10);
    try (var consumer =
        new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer())) {
      var partitions =
          consumer.partitionsFor(topics.name(topic)).stream()
              .map(info -> new TopicPartition(info.topic(), info.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      var ends = consumer.endOffsets(partitions);
      var records = new ArrayList<ConsumerRecord<String, byte[]>>();
      while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
        consumer.poll(Duration.ofMillis(50)).forEach(records::add);
      }
      return records;
    }
  }
}
