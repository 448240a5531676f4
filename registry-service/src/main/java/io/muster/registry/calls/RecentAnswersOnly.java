package io.muster.registry.calls;

import static java.util.stream.Collectors.toMap;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Starts reading answers at the oldest that a call could still be waiting for. Kafka's own {@code
 * latest} can skip one, and its {@code by_duration} stalls on a quiet topic.
 */
@Singleton
@Identifier("recent-answers-only")
class RecentAnswersOnly implements KafkaConsumerRebalanceListener {

  private static final Duration RECENT = Duration.ofMinutes(1);

  @Override
  public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    var ends = consumer.endOffsets(partitions);
    // Kafka stamps records with the wall clock, whatever clock the service runs on.
    var since = Clock.systemUTC().millis() - RECENT.toMillis();
    var recent =
        consumer.offsetsForTimes(partitions.stream().collect(toMap(each -> each, _ -> since)));
    ends.forEach((partition, end) -> {
      var first = recent.get(partition);
      consumer.seek(partition, first == null ? end : first.offset());
    });
  }
}
