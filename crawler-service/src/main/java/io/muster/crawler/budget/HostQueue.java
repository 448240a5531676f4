package io.muster.crawler.budget;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells checks that found a host's budget spent when to come back. Each gets a time of its own, so
 * a host with ten thousand cards does not have them all try again every minute. Times are epoch
 * milliseconds.
 */
final class HostQueue {

  // Requests reach a host a little after they are counted, and it must not see two bursts overlap.
  private static final Duration MARGIN = Duration.ofSeconds(1);

  private final int limit;
  private final Duration window;
  private final List<Long> checks;
  private final List<Long> booked;

  /**
   * @param checks when the latest checks began, oldest first: at least {@code limit} of them
   * @param booked the latest times that were handed out, oldest first
   */
  HostQueue(int limit, Duration window, List<Long> checks, List<Long> booked) {
    this.limit = limit;
    this.window = window;
    this.checks = checks;
    this.booked = new ArrayList<>(booked);
  }

  Duration untilFree(long now) {
    return Duration.ofMillis(checks.get(checks.size() - limit) - now).plus(window);
  }

  /** How long a check should wait, behind those that were told to wait before it. */
  Duration book(long now) {
    var soonest = untilFree(now).plus(MARGIN);
    // A check that is back just before its turn does not go to the end of the queue for that.
    if (untilFree(now).compareTo(window.dividedBy(10)) < 0) {
      return soonest;
    }
    booked.removeIf(time -> time <= now);
    var ahead = new ArrayList<>(checks);
    ahead.addAll(booked);
    var time = ahead.get(ahead.size() - limit) + window.plus(MARGIN).toMillis();
    booked.add(time);
    if (booked.size() > limit) {
      booked.removeFirst();
    }
    return Duration.ofMillis(Math.max(time - now, soonest.toMillis()));
  }

  long[] booked() {
    return booked.stream().mapToLong(Long::longValue).toArray();
  }
}
