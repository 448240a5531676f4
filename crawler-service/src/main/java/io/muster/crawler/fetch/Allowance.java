package io.muster.crawler.fetch;

import io.muster.crawler.failure.Stopping;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The time that is left for one document. Only waiting for the host uses it up, so a publisher is
 * not blamed for the crawler's own queues.
 */
final class Allowance {

  private long nanosLeft;

  Allowance(Duration whole) {
    nanosLeft = whole.toNanos();
  }

  <T> T await(Future<T> work) throws ExecutionException, TimeoutException {
    var start = System.nanoTime();
    try {
      return work.get(Math.max(0, nanosLeft), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      throw new Stopping(e);
    } finally {
      nanosLeft -= System.nanoTime() - start;
    }
  }
}
