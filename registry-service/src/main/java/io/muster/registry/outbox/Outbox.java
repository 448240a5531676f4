package io.muster.registry.outbox;

import static io.muster.batches.Sql.params;

import io.muster.api.Json;
import io.muster.cards.CardUrl;
import io.muster.events.CrawlRequested;
import io.muster.events.Removal;
import io.muster.events.Topic;
import io.muster.events.tracing.TraceParent;
import io.muster.registry.storage.Statements;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Commits events together with the change that they tell of. Add them while holding the lock on
 * what changed, and those of one key reach Kafka in order.
 */
@Singleton
public class Outbox {

  /** An event that is a {@link Removal} goes out as a tombstone. */
  public record Message(Topic<?> topic, String key, Object event, @Nullable String traceParent) {

    /** In the trace that is current now, since a batch adds the messages of many traces at once. */
    public Message(Topic<?> topic, String key, Object event) {
      this(topic, key, event, TraceParent.current());
    }

    public static Message of(CrawlRequested request) {
      var host = CardUrl.parse(request.cardUrl()).url().host();
      return new Message(Topic.CRAWL_REQUESTED, host, request);
    }
  }

  private static final int BACKED_UP = 1_000;

  private final Statements database;
  private final TransactionSynchronizationRegistry transaction;
  private final Synchronization wakeRelay;

  Outbox(Statements database, TransactionSynchronizationRegistry transaction, OutboxRelay relay) {
    this.database = database;
    this.transaction = transaction;
    this.wakeRelay =
        new Synchronization() {
          @Override
          public void beforeCompletion() {}

          @Override
          public void afterCompletion(int status) {
            if (status == Status.STATUS_COMMITTED) {
              relay.wake();
            }
          }
        };
  }

  /** Waits for every transaction that has added an event, so that the next comes after them all. */
  public void fence() {
    database.update("lock table outbox in exclusive mode", params());
  }

  /** At least the number of events that wait: one that was rolled back leaves a gap in the ids. */
  public long length() {
    return database
        .query(
            "select coalesce(max(id) - min(id) + 1, 0) from outbox",
            params(),
            row -> row.getLong(1))
        .getFirst();
  }

  /** Whether events pile up, as while Kafka is down. Asking for anything again would only add. */
  public boolean isBackedUp() {
    return length() >= BACKED_UP;
  }

  public void add(Message message) {
    addAll(List.of(message));
  }

  public void addAll(List<Message> messages) {
    if (messages.isEmpty()) {
      return;
    }
    database.updateAll(
        messages,
        """
        insert into outbox (topic, key, payload, removal_revision, trace_parent)
        select * from unnest(?::text[], ?::text[], ?::bytea[], ?::bigint[], ?::text[])
        """,
        message -> {
          var removal =
              message.event() instanceof Removal(var revision) ? Long.valueOf(revision) : null;
          var payload = removal == null ? Json.write(message.event()) : null;
          return params(
              message.topic().name(), message.key(), payload, removal, message.traceParent());
        });
    transaction.registerInterposedSynchronization(wakeRelay);
  }
}
