package io.muster.verifier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.muster.api.Json;
import io.muster.cards.ProblemCode;
import io.muster.events.CallFetched;
import io.muster.events.CallVerified;
import io.muster.events.CardFetch;
import io.muster.events.CrawlFetched;
import io.muster.events.Reach;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Topics;
import io.muster.signatures.Algorithm;
import io.muster.signatures.DefinitionVerdict;
import io.muster.signatures.KeySet;
import io.muster.signatures.PublicKeys;
import io.muster.signatures.SigningKey;
import io.muster.signatures.Verdict;
import io.muster.testing.quarkus.KafkaResource;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusMock;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(KafkaResource.class)
class VerifierTest {
  private static final String JKU = "https://ferry.example/keys.json";
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final SigningKey key = SigningKey.generate(Algorithm.EDDSA);
  private final KeySet keys = PublicKeys.read(key.publicJwks().getBytes(UTF_8));
  private final byte[] card = key.signCard("{\"name\":\"Ferry\"}".getBytes(UTF_8), JKU);
  private final Map<String, byte[]> seen = new HashMap<>();

  @Inject EventSender sender;
  @Inject Topics topics;
  @Inject MeterRegistry metrics;

  @ConfigProperty(name = "kafka.bootstrap.servers")
  String servers;

  @BeforeEach
  void awaitTopics() {
    await().atMost(PATIENCE).until(() -> topics.id(Topic.DEAD_LETTERS).isPresent());
  }

  @Test
  void aCheckGoesOnWithItsVerdictByTheOriginThatServedIt() {
    crawl("https://ferry.example/a", served("https://ferry.example/a"));
    crawl("https://ferry.example/moved", served("https://forger.example/a"));

    var verified = read(Topic.CRAWL_VERIFIED, "https://ferry.example/a");
    assertThat(verified.verdict().signed()).isTrue();
    assertThat(((CardFetch.Served) verified.check().fetch()).card()).isEqualTo(card);
    assertThat(read(Topic.CRAWL_VERIFIED, "https://ferry.example/moved").verdict().code())
        .isEqualTo("jku_cross_origin");
    assertThat(metrics.get("muster.verdicts").tag("code", "jku_cross_origin").counter().count())
        .isEqualTo(1);
  }

  @Test
  void aRecordThatMakesNoSenseStopsNothing() {
    var url = "https://ferry.example/after-junk";
    sender.send(new ProducerRecord<>(topics.name(Topic.CRAWL_FETCHED), url, new byte[] {1})).join();

    crawl(url, new CardFetch.Failed(List.of(ProblemCode.TIMEOUT.saying("Slow.")), false));

    assertThat(read(Topic.CRAWL_VERIFIED, url).verdict()).isEqualTo(Verdict.UNSIGNED);
    assertThat(bytes(Topic.DEAD_LETTERS, url)).containsExactly(1);
  }

  @Test
  void aDefinitionIsReadAndVerified() {
    var document = "{\"version\":\"1.2.0\"}".getBytes(UTF_8);
    var signed = new CallFetched.Signed(key.signDefinition(document), keys);

    var answer =
        (CallVerified.DefinitionChecked) call(new CallFetched.DefinitionEvidence(document, signed));

    assertThat(answer.definition().version()).isEqualTo("1.2.0");
    assertThat(answer.verdict()).isEqualTo(new DefinitionVerdict.Valid(key.kid()));
  }

  @Test
  void whatNeedsNoVerdictPassesThrough() {
    var busy = new CallVerified.HostBusy(7);
    var unreachable = new CallVerified.Unreachable(ProblemCode.TIMEOUT.saying("Slow."));

    assertThat(call(busy)).isEqualTo(busy);
    assertThat(call(unreachable)).isEqualTo(unreachable);
  }

  @Test
  void aCallThatNobodyWaitsForIsDropped() {
    var late = new CallFetched(UUID.randomUUID(), Instant.EPOCH, new CallVerified.HostBusy(1));
    sender.send(Topic.CALL_FETCHED, "one partition", late).join();

    call(new CallVerified.HostBusy(2));

    assertThat(seen).doesNotContainKey(late.callId().toString());
  }

  @Test
  void aCallIsAnsweredWhileACrawlIsStuck() {
    var stuck = new CompletableFuture<Void>();
    var released = new CompletableFuture<Void>();
    QuarkusMock.installMockForType(
        new Verdicts(metrics) {
          @Override
          Verdict on(CardFetch fetch) {
            if (fetch instanceof CardFetch.Failed) {
              stuck.complete(null);
              released.join();
            }
            return super.on(fetch);
          }
        },
        Verdicts.class);
    crawl("https://ferry.example/stuck", new CardFetch.Failed(List.of(), false));
    await().atMost(PATIENCE).until(stuck::isDone);

    try {
      var answer = call(new CallFetched.CardEvidence(served("https://ferry.example/a")));
      assertThat(((CallVerified.CardChecked) answer).verdict().signed()).isTrue();
    } finally {
      released.complete(null);
    }
  }

  private CardFetch served(String url) {
    return new CardFetch.Served(url, card, Map.of(JKU, keys), List.of(), List.of());
  }

  private void crawl(String url, CardFetch fetch) {
    var check = new CrawlFetched(url, null, Reach.PUBLIC, Instant.now(), null, 0, fetch);
    sender.send(Topic.CRAWL_FETCHED, url, check).join();
  }

  private CallVerified.Answer call(CallFetched.Evidence evidence) {
    var call = new CallFetched(UUID.randomUUID(), Instant.now().plus(PATIENCE), evidence);
    sender.send(Topic.CALL_FETCHED, "one partition", call).join();
    return read(Topic.CALL_VERIFIED, call.callId().toString()).answer();
  }

  private <T> T read(Topic<T> topic, String recordKey) {
    return Json.read(bytes(topic, recordKey), topic.type());
  }

  private byte[] bytes(Topic<?> topic, String recordKey) {
    Map<String, Object> settings =
        Map.of(
            "bootstrap.servers", servers, "auto.offset.reset", "earliest", "fetch.max.wait.ms", 50);
    try (var consumer =
        new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer())) {
      consumer.assign(
          consumer.partitionsFor(topics.name(topic)).stream()
              .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
              .toList());
      await()
          .pollInSameThread()
          .atMost(PATIENCE)
          .until(() -> {
            consumer
                .poll(Duration.ofMillis(100))
                .forEach(each -> seen.put(each.key(), each.value()));
            return seen.containsKey(recordKey);
          });
      return seen.remove(recordKey);
    }
  }
}
