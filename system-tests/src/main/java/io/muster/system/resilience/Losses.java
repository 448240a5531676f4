package io.muster.system.resilience;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.embedded.Folders;
import io.muster.system.harness.Replica;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;

/** Destroys what PostgreSQL can make again. */
record Losses(Trial trial) {
  void ofKafkaAndTheIndex() throws IOException {
    try (var _ = new Traffic(trial)) {
      wipeKafka();
      corruptTheIndex();
    }
    replaceTheCatalogWithAPlainTopic();
  }

  /** The services run on, and meet an empty cluster at the same address. */
  private void wipeKafka() throws IOException {
    try (var _ = new Processes(trial.stack).keepDown("kafka")) {
      Folders.delete(trial.stack.data().folderOf("kafka").resolve("data"));
    }
    trial.awaitRecovery();
  }

  private void corruptTheIndex() throws IOException {
    try (var _ = new Processes(trial.stack).keepDown("search");
        var files = Files.list(trial.stack.data().searchIndex())) {
      trial.at("registry").get("/v1/entries").expect(200);
      for (var file : files.toList()) {
        var bytes = Files.readAllBytes(file);
        if (bytes.length > 0) {
          bytes[bytes.length / 2] ^= 0x55;
          Files.write(file, bytes);
        }
      }
    }
    trial.awaitRecovery();
    assertThat(trial.stack.log("search")).contains("it is damaged");
  }

  /** As a broker does that creates topics on first use: its own partitions, and no compaction. */
  private void replaceTheCatalogWithAPlainTopic() {
    var catalog = "muster.catalog";
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, catalog);
    try (var kafka =
        Admin.create(
            Map.<String, Object>of("bootstrap.servers", trial.stack.kafka().bootstrapServers()))) {
      // A service may be quicker to make it again.
      Trial.patiently()
          .untilAsserted(() -> {
            kafka.deleteTopics(List.of(catalog)).all().get();
            kafka.createTopics(List.of(new NewTopic(catalog, 3, (short) 1))).all().get();
          });
      Trial.patiently()
          .until(() ->
              kafka.describeConfigs(List.of(resource)).all().get().values().stream()
                  .anyMatch(config -> config.get("cleanup.policy").value().equals("compact")));
    }
    trial.awaitRecovery();
  }

  /** A replica whose channel has failed must not live on deaf. */
  void failAChannel() throws InterruptedException {
    var channel = "mp.messaging.incoming.";
    try (var replica =
        Replica.of(
            trial.stack,
            "verifier",
            channel + "call-fetched.group.id=deaf-calls",
            channel + "crawl-fetched.group.id=deaf-crawls",
            channel
                + "crawl-fetched.value.deserializer="
                + "org.apache.kafka.common.serialization.IntegerDeserializer")) {
      assertThat(replica.process().waitFor(2, TimeUnit.MINUTES)).as(replica.output()).isTrue();
      assertThat(replica.process().exitValue()).isEqualTo(1);
      assertThat(replica.output()).contains("Exiting, since");
    }
  }
}
