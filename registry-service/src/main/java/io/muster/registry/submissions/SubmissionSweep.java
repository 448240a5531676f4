package io.muster.registry.submissions;

import io.muster.registry.listings.Listings;
import io.muster.registry.outbox.Outbox;
import io.muster.registry.storage.Batches;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;

/** Asks again for checks that were lost on the way, and forgets URLs that never gave a card. */
@Singleton
class SubmissionSweep {

  private final Submissions submissions;
  private final Listings listings;
  private final Outbox outbox;
  private final Clock clock;

  SubmissionSweep(Submissions submissions, Listings listings, Outbox outbox, Clock clock) {
    this.submissions = submissions;
    this.listings = listings;
    this.outbox = outbox;
    this.clock = clock;
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void sweep() {
    Batches.untilDone(this::askAgainForOverdue);
    QuarkusTransaction.requiringNew()
        .run(() -> submissions.delete("expiresAt <= ?1", clock.instant()));
  }

  private int askAgainForOverdue() {
    if (outbox.isBackedUp()) {
      return 0;
    }
    var now = clock.instant();
    var urls =
        submissions
            .getEntityManager()
            .createQuery("select cardUrl from StoredSubmission where overdueAt <= ?1", String.class)
            .setParameter(1, now)
            .setMaxResults(Batches.SIZE)
            .getResultList();
    if (urls.isEmpty()) {
      return 0;
    }
    var listed = listings.lock(urls);
    outbox.addAll(
        submissions.byUrl(urls).values().stream()
            .filter(StoredSubmission::isPending)
            .map(overdue ->
                overdue.askAgain(now, Optional.ofNullable(listed.get(overdue.cardUrl()))))
            .map(Outbox.Message::of)
            .toList());
    return urls.size();
  }
}
