package io.muster.system.bench;

import io.muster.system.harness.Stack;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Sends each of a list of writes once, over as many connections as wrk uses. */
public final class WriteLoad {
  public static final int CROWD = 64;

  private WriteLoad() {}

  /**
   * A write that throws ends the run, since later rows rely on its record.
   *
   * @param settle waits, on the clock, for whatever the writes set going
   */
  public static <T> Measurement measure(
      Stack stack, List<T> items, Consumer<T> write, Runnable settle) throws InterruptedException {
    return measure(stack, Wrk.CONNECTIONS, items, write, settle);
  }

  /** The same from up to {@link #CROWD} callers. */
  public static <T> Measurement measure(
      Stack stack, int callers, List<T> items, Consumer<T> write, Runnable settle)
      throws InterruptedException {
    List<Callable<Long>> tasks =
        items.stream()
            .<Callable<Long>>map(item -> () -> Bench.time(() -> write.accept(item)).toNanos())
            .toList();
    var meter = Usage.meter(stack);
    long start = System.nanoTime();
    List<Future<Long>> results;
    try (var threads = Executors.newFixedThreadPool(callers)) {
      results = threads.invokeAll(tasks);
    }
    for (var result : results) {
      if (result.state() != Future.State.SUCCESS) {
        throw new IllegalStateException("A write failed", result.exceptionNow());
      }
    }
    settle.run();
    var elapsed = Duration.ofNanos(System.nanoTime() - start);
    var latency = Measurement.Latency.of(results.stream().mapToLong(Future::resultNow).toArray());
    return new Measurement(items.size(), 0, items.size(), elapsed, latency, meter.get());
  }
}
