package io.muster.embedded.kafka;

import java.nio.file.Files;
import java.nio.file.Path;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;

/** Formats the storage if it is new and runs the broker, in one JVM to save a start. */
public final class KafkaMain {
  private KafkaMain() {}

  public static void main(String[] arguments) {
    if (!Files.exists(Path.of("data", "meta.properties"))) {
      String[] format = {"format", "--config", arguments[0], "--cluster-id=" + Uuid.randomUuid()};
      int status = StorageTool.execute(format, System.out);
      if (status != 0) {
        System.exit(status);
      }
    }
    kafka.Kafka.main(arguments);
  }
}
