package io.muster.registry.integrity;

import io.muster.registry.storage.Workers;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.Session;

/** Checks each live entry when it is due. Replicas share the work by claiming rows. */
@Singleton
class IntegrityWatch {

  // These checks share the fetch capacity of publishes, so they take only a little of it.
  private static final int AT_ONCE = 16;
  private static final Duration LEASE = Duration.ofMinutes(1);
  private static final String CLAIM =
      """
      update integrity set due_at = ?2 where registry_id = (
        select registry_id from integrity where due_at <= ?1
        order by due_at limit 1 for update skip locked)
      returning registry_id
      """;

  private final Session session;
  private final Workers<UUID> workers;
  private final Clock clock;

  IntegrityWatch(Session session, CheckIntegrity checker, Clock clock) {
    this.session = session;
    this.clock = clock;
    // An outage of Muster's own throws, and so says nothing about the entry.
    this.workers = new Workers<>("An integrity check", AT_ONCE, this::claim, checker::onSchedule);
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void checkAllDue() {
    workers.startOnWhatIsDue();
  }

  private Optional<UUID> claim() {
    var now = clock.instant();
    return QuarkusTransaction.requiringNew()
        .call(() ->
            session
                .createNativeQuery(CLAIM, UUID.class)
                .setParameter(1, now)
                .setParameter(2, now.plus(LEASE))
                .uniqueResultOptional());
  }
}
