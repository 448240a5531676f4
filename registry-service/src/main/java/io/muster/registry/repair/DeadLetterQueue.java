package io.muster.registry.repair;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.admin.DeadLetters;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Inbox;
import io.muster.events.kafka.KafkaConnection;
import io.muster.events.kafka.Outage;
import io.muster.events.kafka.Topics;
import io.muster.web.ApiException;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Lists and replays dead letters. A consumer group remembers how far they have been replayed. */
@Singleton
class DeadLetterQueue {

  private static final int LISTED = 100;
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Topics topics;
  private final KafkaConnection kafka;
  private final EventSender sender;

  DeadLetterQueue(Topics topics, KafkaConnection kafka, EventSender sender) {
    this.topics = topics;
    this.kafka = kafka;
    this.sender = sender;
  }

  DeadLetters waiting() {
    var oldest = new ArrayList<DeadLetters.Letter>();
    var total =
        read(
            false,
            letter -> {
              if (oldest.size() < LISTED) {
                oldest.add(
                    new DeadLetters.Letter(
                        header(letter, Inbox.TOPIC_HEADER),
                        letter.key(),
                        header(letter, Inbox.ERROR_HEADER),
                        Instant.ofEpochMilli(letter.timestamp())));
              }
            });
    return new DeadLetters(total, oldest);
  }

  /** Sends each back to its topic. One that fails again becomes a new dead letter. */
  DeadLetters.Replay replay() {
    var replayed = new AtomicLong();
    var total =
        read(
            true,
            letter ->
                Topic.ALL.stream()
                    .filter(topic ->
                        topic.name().equals(header(letter, Inbox.TOPIC_HEADER))
                            && !topic.carriesCalls())
                    .forEach(topic -> {
                      sender
                          .send(
                              new ProducerRecord<>(
                                  topics.name(topic), letter.key(), letter.value()))
                          .join();
                      replayed.incrementAndGet();
                    }));
    return new DeadLetters.Replay(replayed.get(), total - replayed.get());
  }

  /** Reads up to where the topic ends now, and returns how many letters that was. */
  private long read(boolean commit, Consumer<ConsumerRecord<String, byte[]>> each) {
    var partition = new TopicPartition(topics.name(Topic.DEAD_LETTERS), 0);
    Map<String, Object> defaults =
        Map.of(
            ConsumerConfig.GROUP_ID_CONFIG,
            partition.topic() + "-replay",
            ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
            "earliest",
            ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
            false,
            ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
            (int) PATIENCE.toMillis());
    try (var consumer =
        new KafkaConsumer<>(
            kafka.settings(ConsumerConfig.configNames(), defaults),
            new StringDeserializer(),
            new ByteArrayDeserializer())) {
      consumer.assign(List.of(partition));
      long end = consumer.endOffsets(List.of(partition)).getOrDefault(partition, 0L);
      var count = 0L;
      while (consumer.position(partition) < end) {
        var letters = consumer.poll(PATIENCE).records(partition);
        if (letters.isEmpty()) {
          throw kafkaIsDown();
        }
        var waiting = letters.stream().filter(letter -> letter.offset() < end).toList();
        waiting.forEach(each);
        count += waiting.size();
      }
      if (commit) {
        consumer.commitSync(Map.of(partition, new OffsetAndMetadata(end)));
      }
      return count;
    } catch (RuntimeException e) {
      throw Outage.explains(e) ? kafkaIsDown() : e;
    }
  }

  private static ApiException kafkaIsDown() {
    return ApiException.unavailable("Kafka did not answer. Try again shortly.");
  }

  private static String header(ConsumerRecord<String, byte[]> letter, String name) {
    var header = letter.headers().lastHeader(name);
    return header == null ? "" : new String(header.value(), UTF_8);
  }
}
