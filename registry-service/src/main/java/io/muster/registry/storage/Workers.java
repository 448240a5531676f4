package io.muster.registry.storage;

import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/**
 * Works through jobs that are claimed from a table under a lease, a bounded number at once. A slow
 * job holds up no other, and one that fails comes due again when its lease ends.
 */
public final class Workers<T> {

  private static final Logger LOG = Logger.getLogger(Workers.class);

  private final String jobName;
  private final Semaphore room;
  private final Supplier<Optional<T>> claim;
  private final Consumer<T> work;

  public Workers(String jobName, int atOnce, Supplier<Optional<T>> claim, Consumer<T> work) {
    this.jobName = jobName;
    this.room = new Semaphore(atOnce);
    this.claim = claim;
    this.work = work;
  }

  /** Returns at once. Each worker that finds a job starts another. */
  public void startOnWhatIsDue() {
    if (room.tryAcquire()) {
      Thread.startVirtualThread(this::workWhileDue);
    }
  }

  private void workWhileDue() {
    try {
      for (var job = claim.get(); job.isPresent(); job = claim.get()) {
        startOnWhatIsDue();
        work.accept(job.get());
      }
    } catch (RuntimeException e) {
      LOG.warnf("%s is put off: %s", jobName, e.toString());
    } finally {
      room.release();
    }
  }
}
