package io.muster.registry.integrity;

import io.muster.web.ApiException;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import org.hibernate.Session;
import org.jboss.logging.Logger;

/** Checks each live entry when it is due. Replicas share the work by claiming rows. */
@Singleton
class IntegrityWatch {

  private static final Logger LOG = Logger.getLogger(IntegrityWatch.class);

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
  private final CheckIntegrity checker;
  private final Clock clock;

  IntegrityWatch(Session session, CheckIntegrity checker, Clock clock) {
    this.session = session;
    this.checker = checker;
    this.clock = clock;
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void checkAllDue() {
    try (var workers = Executors.newVirtualThreadPerTaskExecutor()) {
      for (var started = 0; started < AT_ONCE; started++) {
        var first = claim();
        if (first.isEmpty()) {
          return;
        }
        workers.execute(() -> checkFrom(first));
      }
    }
  }

  private void checkFrom(Optional<UUID> first) {
    try {
      for (var due = first; due.isPresent(); due = claim()) {
        checker.onSchedule(due.get());
      }
    } catch (ApiException e) {
      // Muster's own outage says nothing about the entry, which is due again after its lease.
      LOG.warnf("An integrity check is put off: %s", e.detail());
    }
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
