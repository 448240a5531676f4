package io.muster.crawler;

import io.muster.api.Json;
import io.muster.events.CallFetched;
import io.muster.events.CallRequested;
import io.muster.events.CardFetch;
import io.muster.events.CrawlFetched;
import io.muster.events.CrawlRequested;
import io.muster.events.Reach;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Topics;
import io.muster.testing.MutableClock;
import io.muster.testing.TestKafka;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** The registry's end of the topics: it asks, and reads what the crawler answers. */
@Singleton
public class Registry {

  private final EventSender sender;
  private final MutableClock clock;
  private final Tables tables;
  private final Topics topics;
  private final KafkaConsumer<String, byte[]> consumer;
  private final Map<String, Queue<byte[]>> unread = new ConcurrentHashMap<>();

  Registry(EventSender sender, MutableClock clock, Tables tables, Topics topics) {
    this.sender = sender;
    this.clock = clock;
    this.tables = tables;
    this.topics = topics;
    eventually().until(() -> topics.id(Topic.DEAD_LETTERS).isPresent());
    consumer =
        new KafkaConsumer<>(
            Map.of(
                "bootstrap.servers", TestKafka.bootstrapServers(), "auto.offset.reset", "earliest"),
            new StringDeserializer(),
            new ByteArrayDeserializer());
    consumer.assign(
        Stream.of(Topic.CRAWL_FETCHED, Topic.CALL_FETCHED, Topic.DEAD_LETTERS)
            .flatMap(this::partitions)
            .toList());
    Thread.ofPlatform().daemon().start(this::listen);
  }

  public static ConditionFactory eventually() {
    return Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(40));
  }

  /** A new submission by someone who may reach the fake web. */
  public CrawlRequested submission(String url) {
    clock.advance(Duration.ofMillis(1));
    return new CrawlRequested(url, clock.instant(), Reach.ALLOWED_NETWORKS, null);
  }

  public CrawlRequested send(CrawlRequested request) {
    sender.send(Topic.CRAWL_REQUESTED, URI.create(request.cardUrl()).getHost(), request).join();
    return request;
  }

  public CrawlFetched submit(String url) {
    send(submission(url));
    return nextCheckOf(url);
  }

  /** Waits for the next answer, and for the crawler to have written down that it gave it. */
  public CrawlFetched nextCheckOf(String url) {
    var check = Json.read(next(url), CrawlFetched.class);
    var unsettled =
        "schedule WHERE state = 'running' AND card_url = '%s' AND checked_at = '%s'"
            .formatted(url, check.checkedAt());
    eventually().until(() -> tables.count(unsettled) == 0);
    return check;
  }

  /** Moves the clock to when the crawler said that it would check again. */
  public CrawlFetched following(CrawlFetched check) {
    clock.set(check.nextCheckAt());
    return nextCheckOf(check.cardUrl());
  }

  public int unreadAnswers(Object key) {
    return queue(key.toString()).size();
  }

  public UUID ask(CallRequested.Question question, Reach reach, Instant deadline) {
    var call = new CallRequested(UUID.randomUUID(), deadline, reach, question);
    // One key, so that calls arrive in the order of asking.
    sender.send(Topic.CALL_REQUESTED, "calls", call).join();
    return call.callId();
  }

  public UUID ask(CallRequested.Question question, Reach reach) {
    return ask(question, reach, clock.instant().plusSeconds(30));
  }

  public UUID askToCheck(String url) {
    return ask(new CallRequested.CheckCard(url), Reach.ALLOWED_NETWORKS);
  }

  public CallFetched.Evidence answerTo(UUID call) {
    return Json.read(next(call.toString()), CallFetched.class).evidence();
  }

  public CardFetch cardAnswerTo(UUID call) {
    return ((CallFetched.CardEvidence) answerTo(call)).fetch();
  }

  public CardFetch check(String url) {
    return cardAnswerTo(askToCheck(url));
  }

  public CardFetch checkAnonymously(String url) {
    return cardAnswerTo(ask(new CallRequested.CheckCard(url), Reach.PUBLIC));
  }

  /** Checks them all at the same time. */
  public List<CardFetch> checkAll(String... urls) {
    return Stream.of(urls).map(this::askToCheck).toList().stream().map(this::cardAnswerTo).toList();
  }

  /** The next record with this key, as it was sent. */
  public byte[] next(String key) {
    return eventually().alias("a record for " + key).until(queue(key)::poll, Objects::nonNull);
  }

  private Queue<byte[]> queue(String key) {
    return unread.computeIfAbsent(key, _ -> new ConcurrentLinkedQueue<>());
  }

  private Stream<TopicPartition> partitions(Topic<?> topic) {
    return IntStream.range(0, topic.partitions())
        .mapToObj(n -> new TopicPartition(topics.name(topic), n));
  }

  private void listen() {
    try (consumer) {
      while (true) {
        consumer.poll(Duration.ofSeconds(1)).forEach(r -> queue(r.key()).add(r.value()));
      }
    } catch (WakeupException _) {
      unread.clear();
    }
  }

  @PreDestroy
  void close() {
    consumer.wakeup();
  }
}
