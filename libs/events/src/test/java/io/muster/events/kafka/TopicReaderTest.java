package io.muster.events.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.TestKafka;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

class TopicReaderTest {
  private final Map<String, Object> settings =
      Map.of("bootstrap.servers", TestKafka.bootstrapServers());
  private final KafkaConnection connection = new KafkaConnection(settings);
  private final String topic = TestKafka.newTopicPrefix() + "events";

  @Test
  void afterAFailureItReadsAgainWhatWasNotHandled() throws Exception {
    try (var admin = Admin.create(settings)) {
      admin.createTopics(List.of(new NewTopic(topic, 1, (short) 1))).all().get();
    }
    var handled = new LinkedBlockingQueue<String>();
    var hasFailed = new AtomicBoolean();
    var reader =
        new TopicReader(
            new TopicReader.Plan(topic, topic, Duration.ZERO),
            connection,
            batch -> {
              if (batch.getFirst().key().equals("second") && !hasFailed.getAndSet(true)) {
                throw new IllegalStateException("Kafka took no dead letter");
              }
              batch.forEach(record -> handled.add(record.key()));
            });
    reader.start();

    try (var outlet = new Outlet(connection)) {
      for (var key : List.of("first", "second")) {
        outlet.send(new ProducerRecord<>(topic, key, new byte[0])).join();
        assertThat(handled.poll(60, TimeUnit.SECONDS)).isEqualTo(key);
      }
      assertThat(hasFailed).isTrue();
    } finally {
      reader.askToStop();
      reader.awaitStop(Duration.ofSeconds(5));
    }
  }
}
