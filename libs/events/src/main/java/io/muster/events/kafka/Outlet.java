package io.muster.events.kafka;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** A producer, and so a connection and a queue of its own. */
final class Outlet implements AutoCloseable {
  private static final Map<String, Object> DEFAULTS =
      Map.of(
          ProducerConfig.LINGER_MS_CONFIG, 10,
          ProducerConfig.BATCH_SIZE_CONFIG, 128 * 1024,
          ProducerConfig.MAX_BLOCK_MS_CONFIG, 3_000,
          ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, 5_000,
          ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 15_000);

  private final Producer<String, byte[]> producer;

  Outlet(KafkaConnection connection) {
    producer =
        new KafkaProducer<>(
            connection.settings(ProducerConfig.configNames(), DEFAULTS),
            new StringSerializer(),
            new ByteArraySerializer());
  }

  CompletableFuture<Void> send(ProducerRecord<String, byte[]> record) {
    var sent = new CompletableFuture<Void>();
    var _ =
        producer.send(
            record,
            (_, failure) -> {
              if (failure == null) {
                sent.complete(null);
              } else {
                sent.completeExceptionally(failure);
              }
            });
    return sent;
  }

  /** Blocks for a while and throws, if Kafka has not been heard from about the topic. */
  int anyPartitionOf(String topic) {
    return ThreadLocalRandom.current().nextInt(producer.partitionsFor(topic).size());
  }

  /** Ends the lingering of what has been sent so far. */
  void hurry() {
    // A flush waits for every acknowledgement, and one slow partition must not hold up the rest.
    Thread.startVirtualThread(producer::flush);
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }
}
