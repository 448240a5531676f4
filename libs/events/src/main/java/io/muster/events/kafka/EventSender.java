package io.muster.events.kafka;

import io.muster.api.Json;
import io.muster.batches.Batcher;
import io.muster.events.Topic;
import io.muster.events.tracing.TraceParent;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Sends events. A future completes once all in-sync replicas have the record, or fails within 15
 * seconds. A call may block for 3 seconds while Kafka is down, so it is not for an event loop.
 */
@Singleton
public class EventSender {

  private record UnderWay(CompletableFuture<Void> sent) {}

  private final Topics topics;
  private final Outlet forCalls;
  private final Outlet forTheRest;
  private final Batcher<ProducerRecord<String, byte[]>, UnderWay> calls =
      new Batcher<>(this::sendCalls);

  EventSender(Topics topics, KafkaConnection connection) {
    this.topics = topics;
    forCalls = new Outlet(connection);
    forTheRest = new Outlet(connection);
  }

  public <T> CompletableFuture<Void> send(Topic<T> topic, String key, T event) {
    var trace = TraceParent.asHeaders(TraceParent.current());
    var record = new ProducerRecord<>(topics.name(topic), null, key, Json.write(event), trace);
    return topic.carriesCalls() ? calls.submit(record).thenCompose(UnderWay::sent) : send(record);
  }

  /** Sends a record that is already encoded, under its topic's full name. */
  public CompletableFuture<Void> send(ProducerRecord<String, byte[]> record) {
    var sent = forTheRest.send(record);
    // Fail now, or a batch would block again for each of its records.
    if (sent.isCompletedExceptionally()) {
      sent.join();
    }
    return sent;
  }

  // Calls need no order. Those that leave together share a partition, and so arrive together.
  private List<UnderWay> sendCalls(List<ProducerRecord<String, byte[]>> records) {
    var partitions = new HashMap<String, Integer>();
    var sends = new ArrayList<UnderWay>();
    for (var call : records) {
      var partition = partitions.computeIfAbsent(call.topic(), forCalls::anyPartitionOf);
      var placed =
          new ProducerRecord<>(call.topic(), partition, call.key(), call.value(), call.headers());
      sends.add(new UnderWay(forCalls.send(placed)));
    }
    forCalls.hurry();
    return sends;
  }

  /** Returns once Kafka has them all, or throws. */
  public static void awaitAll(Collection<CompletableFuture<Void>> sends) {
    sends.forEach(CompletableFuture::join);
  }

  @PreDestroy
  void close() {
    forCalls.close();
    forTheRest.close();
  }
}
