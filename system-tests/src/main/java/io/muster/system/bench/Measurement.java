package io.muster.system.bench;

import java.time.Duration;
import java.util.Arrays;

/**
 * The outcome of one load.
 *
 * @param distinct how many different requests were sent
 */
public record Measurement(
    long correct, long wrong, int distinct, Duration elapsed, Latency latency, Usage usage) {

  /** Percentiles of the time to an answer. */
  public record Latency(Duration p50, Duration p99) {
    public static Latency of(long[] nanos) {
      var sorted = Arrays.stream(nanos).sorted().toArray();
      return new Latency(
          Duration.ofNanos(sorted[sorted.length / 2]),
          Duration.ofNanos(sorted[(int) (sorted.length * 0.99)]));
    }
  }

  public double perSecond() {
    return correct * 1e9 / elapsed.toNanos();
  }
}
