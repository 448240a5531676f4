package io.muster.registry.outbox;

import io.muster.api.Json;
import io.muster.cards.CardUrl;
import io.muster.events.CrawlRequested;
import io.muster.events.Topic;
import io.muster.events.tracing.TraceParent;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.List;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/**
 * Commits events together with the change that they tell of. Add them while holding the lock on
 * what changed, and those of one key reach Kafka in order.
 */
@Singleton
public class Outbox {

  /** A null event is a tombstone. */
  public record Message(
      Topic<?> topic, String key, @Nullable Object event, @Nullable String traceParent) {

    /** In the trace that is current now, since a batch adds the messages of many traces at once. */
    public Message(Topic<?> topic, String key, @Nullable Object event) {
      this(topic, key, event, TraceParent.current());
    }

    public static Message of(CrawlRequested request) {
      var host = CardUrl.parse(request.cardUrl()).url().host();
      return new Message(Topic.CRAWL_REQUESTED, host, request);
    }
  }

  private static final int BACKED_UP = 1_000;

  private final Session session;
  private final TransactionSynchronizationRegistry transaction;
  private final Synchronization wakeRelay;

  Outbox(Session session, TransactionSynchronizationRegistry transaction, OutboxRelay relay) {
    this.session = session;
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
    session.createNativeMutationQuery("lock table outbox in exclusive mode").executeUpdate();
  }

  /** At least the number of events that wait: one that was rolled back leaves a gap in the ids. */
  public long length() {
    return session
        .createNativeQuery("select coalesce(max(id) - min(id) + 1, 0) from outbox", Long.class)
        .getSingleResult();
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
    session.doWork(connection -> {
      try (var insert =
          connection.prepareStatement(
              "insert into outbox (topic, key, payload, trace_parent) values (?, ?, ?, ?)")) {
        for (var message : messages) {
          var event = message.event();
          insert.setString(1, message.topic().name());
          insert.setString(2, message.key());
          insert.setBytes(3, event == null ? null : Json.write(event));
          insert.setString(4, message.traceParent());
          insert.addBatch();
        }
        insert.executeBatch();
      }
    });
    transaction.registerInterposedSynchronization(wakeRelay);
  }
}
