package io.muster.testing.quarkus;

import io.muster.testing.TestKafka;
import java.util.Map;

/** Gives a Quarkus test a broker and a topic prefix of its own. */
public final class KafkaResource extends SharedResource {
  @Override
  public Map<String, String> start() {
    return TestKafka.settings();
  }
}
