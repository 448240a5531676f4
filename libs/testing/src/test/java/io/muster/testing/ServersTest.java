package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.embedded.postgres.Database;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

class ServersTest {
  @Test
  void postgresIsVersion17AndDurable() throws SQLException {
    var database = TestPostgres.newDatabase();

    assertThat(setting(database, "server_version")).startsWith("17.");
    assertThat(setting(database, "fsync")).isEqualTo("on");
    assertThat(setting(database, "synchronous_commit")).isEqualTo("on");
  }

  @Test
  void postgresWantsThePasswordOfTheDatabasesOwner() {
    var mine = TestPostgres.newDatabase();
    var theirs = TestPostgres.newDatabase();

    var guessed = new Database(mine.host(), mine.port(), mine.name(), mine.user(), "guess");
    var borrowed =
        new Database(mine.host(), mine.port(), theirs.name(), mine.user(), mine.password());

    assertThatThrownBy(guessed::connect).hasMessageContaining("password authentication failed");
    assertThatThrownBy(borrowed::connect).hasMessageContaining("permission denied");
  }

  @Test
  void kafkaCreatesTopics() throws Exception {
    var topic = new NewTopic(TestKafka.newTopicPrefix() + "orders", 2, (short) 1);

    try (var admin = Admin.create(Map.of("bootstrap.servers", TestKafka.bootstrapServers()))) {
      assertThat(admin.createTopics(List.of(topic)).numPartitions(topic.name()).get()).isEqualTo(2);
    }
  }

  private static String setting(Database database, String name) throws SQLException {
    try (var connection = database.connect();
        var sql = connection.createStatement();
        var rows = sql.executeQuery("SHOW " + name)) {
      rows.next();
      return rows.getString(1);
    }
  }
}
