package io.muster.batches;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Lets many callers share one round trip, which costs far less than one each. A batch leaves once
 * it is as large as the recent ones, so a lone caller does not wait, and callers who were answered
 * together stay together. Each caller waits for its item, which bounds the queue.
 */
public final class Batcher<I, O> {
  private record Pending<I, O>(I item, Object key, long arrival, CompletableFuture<O> result) {}

  private static final Duration PATIENCE = Duration.ofMillis(5);
  private static final int BATCHES_REMEMBERED = 8;
  // A virtual thread would hop through the poller and the timer for each round trip.
  private static final Executor DRAINERS =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("batch-", 1).daemon().factory());

  private final Function<List<I>, List<O>> work;
  private final long patienceNanos;
  private final Deque<Integer> recentSizes = new ArrayDeque<>();
  private int expectedSize = 1;
  private List<Pending<I, O>> pending = new ArrayList<>();
  private boolean draining;

  /** The work gives one result for each item, in their order. */
  public Batcher(Function<List<I>, List<O>> work) {
    this(work, PATIENCE);
  }

  /**
   * @param patience the longest that an item waits for company
   */
  Batcher(Function<List<I>, List<O>> work, Duration patience) {
    this.work = work;
    patienceNanos = patience.toNanos();
  }

  public CompletableFuture<O> submit(I item) {
    return submit(item, new Object());
  }

  /** Items with equal keys go in separate batches, in the order that they came. */
  public synchronized CompletableFuture<O> submit(I item, Object key) {
    var result = new CompletableFuture<O>();
    pending.add(new Pending<>(item, key, System.nanoTime(), result));
    if (!draining) {
      draining = true;
      DRAINERS.execute(this::drain);
    } else if (pending.size() == expectedSize) {
      notifyAll();
    }
    return result;
  }

  private void drain() {
    for (var batch = takeBatch(); !batch.isEmpty(); batch = takeBatch()) {
      try {
        var results = work.apply(batch.stream().map(Pending::item).toList()).iterator();
        batch.forEach(each -> each.result().complete(results.next()));
      } catch (RuntimeException | Error e) {
        batch.forEach(each -> each.result().completeExceptionally(e));
      }
    }
  }

  private synchronized List<Pending<I, O>> takeBatch() {
    if (pending.isEmpty()) {
      draining = false;
      return List.of();
    }
    awaitCompany();
    var batch = new ArrayList<Pending<I, O>>();
    var later = new ArrayList<Pending<I, O>>();
    var keys = new HashSet<>();
    pending.forEach(each -> (keys.add(each.key()) ? batch : later).add(each));
    pending = later;
    remember(batch.size());
    return batch;
  }

  private synchronized void awaitCompany() {
    long leaveAt = pending.getFirst().arrival() + patienceNanos;
    try {
      while (pending.size() < expectedSize && leaveAt - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, leaveAt - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void remember(int size) {
    recentSizes.addLast(size);
    if (recentSizes.size() > BATCHES_REMEMBERED) {
      recentSizes.removeFirst();
    }
    expectedSize = Collections.max(recentSizes);
  }
}
