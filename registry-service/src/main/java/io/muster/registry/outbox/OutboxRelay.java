package io.muster.registry.outbox;

import io.muster.batches.Pace;
import io.muster.events.Removal;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.KafkaSettings;
import io.muster.events.tracing.TraceParent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jboss.logging.Logger;

/** Moves committed events to Kafka, at least once and in order. */
@Singleton
class OutboxRelay {

  private static final Logger LOG = Logger.getLogger(OutboxRelay.class);
  private static final int BATCH = 500;
  private static final Duration POLL = Duration.ofSeconds(1);
  private static final Duration GATHER = Duration.ofMillis(50);

  // One replica relays at a time, or two could reorder a key. Losing the deletion only repeats
  // events, so its commit need not wait for the disk. A replica that freezes loses its turn.
  private static final String TAKE_TURN =
      """
      select pg_advisory_xact_lock(1, 2), set_config('synchronous_commit', 'off', true),
        set_config('idle_in_transaction_session_timeout', '30s', true)
      """;
  private static final String TAKE_BATCH =
      """
      with taken as (
        delete from outbox where id = any(array(select id from outbox order by id limit ?))
        returning *)
      select topic, key, payload, removal_revision, trace_parent from taken order by id
      """;

  private final DataSource database;
  private final EventSender sender;
  private final String topicPrefix;
  private final Semaphore commits = new Semaphore(0);
  private final Thread thread = Thread.ofPlatform().name("outbox").daemon().unstarted(this::run);

  OutboxRelay(DataSource database, EventSender sender, KafkaSettings kafka) {
    this.database = database;
    this.sender = sender;
    this.topicPrefix = kafka.topicPrefix();
  }

  void start(@Observes StartupEvent event) {
    thread.start();
  }

  void stop(@Observes ShutdownEvent event) {
    thread.interrupt();
  }

  void wake() {
    commits.release();
  }

  private void run() {
    var pace = new Pace(GATHER);
    try {
      while (true) {
        commits.drainPermits();
        try {
          pace.roundBegins();
          if (relayBatch() < BATCH) {
            pace.awaitNextRound();
            // The poll finds what a dead replica left behind.
            var _ = commits.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS);
          }
        } catch (SQLException | RuntimeException e) {
          LOG.warnf("Events are waiting in the outbox: %s", e.getMessage());
          Thread.sleep(POLL);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private ProducerRecord<String, byte[]> record(ResultSet row) throws SQLException {
    var topic = row.getString("topic");
    // Search reads one partition, and a topic that a broker made by itself may have more.
    Integer partition = topic.equals(Topic.CATALOG.name()) ? Integer.valueOf(0) : null;
    var trace = TraceParent.asHeaders(row.getString("trace_parent"));
    var record =
        new ProducerRecord<>(
            topicPrefix + topic, partition, row.getString("key"), row.getBytes("payload"), trace);
    if (record.value() == null) {
      new Removal(row.getLong("removal_revision")).addTo(record.headers());
    }
    return record;
  }

  private int relayBatch() throws SQLException {
    try (var connection = database.getConnection()) {
      connection.setAutoCommit(false);
      try (var turn = connection.prepareStatement(TAKE_TURN);
          var take = connection.prepareStatement(TAKE_BATCH)) {
        turn.execute();
        take.setInt(1, BATCH);
        var sends = new ArrayList<CompletableFuture<Void>>();
        try (var rows = take.executeQuery()) {
          while (rows.next()) {
            sends.add(sender.send(record(rows)));
          }
        }
        EventSender.awaitAll(sends);
        connection.commit();
        return sends.size();
      } catch (SQLException | RuntimeException e) {
        // The pool would turn auto-commit back on, which commits the deletion.
        connection.rollback();
        throw e;
      }
    }
  }
}
