package io.muster.registry.submissions;

import io.muster.registry.RegistrySettings;
import io.muster.registry.outbox.Outbox;
import io.muster.web.ApiException;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.AtomicLong;

/** Turns submissions away while the pipeline is too far behind, so that its queues stay bounded. */
@Singleton
class Backlog {
  // The rest is kept for callers with a token.
  private static final int ANONYMOUS_SHARE = 10;

  private final Submissions submissions;
  private final Outbox outbox;
  private final int limit;
  private final AtomicLong waiting = new AtomicLong();

  Backlog(Submissions submissions, Outbox outbox, RegistrySettings settings) {
    this.submissions = submissions;
    this.outbox = outbox;
    this.limit = settings.maxBacklog();
  }

  void requireRoom(boolean anonymous) {
    if (waiting.get() >= (anonymous ? Math.ceilDiv(limit, ANONYMOUS_SHARE) : limit)) {
      throw ApiException.unavailable("Too many submissions are waiting. Try again shortly.");
    }
  }

  /** Keeps the count up between two measurements. */
  void added() {
    waiting.incrementAndGet();
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void measure() {
    long before = waiting.get();
    long measured =
        QuarkusTransaction.requiringNew()
            .call(() -> Math.max(submissions.pending(), outbox.length()));
    waiting.addAndGet(measured - before);
  }
}
