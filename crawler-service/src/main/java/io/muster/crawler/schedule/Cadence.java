package io.muster.crawler.schedule;

import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.checks.CheckResult;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Decides when a URL is checked again. */
@Singleton
final class Cadence {

  private static final double JITTER = 0.1;

  private final CrawlerConfig.Schedule settings;

  Cadence(CrawlerConfig config) {
    settings = config.schedule();
  }

  /** The standing after a check, which was either submitted or scheduled. */
  Standing after(Standing before, CheckResult result, boolean submitted, Instant now) {
    return switch (result) {
      case CheckResult.Fetched _, CheckResult.Unchanged _ -> healthy(now);
      case CheckResult.Moved _ -> unwell(before, true, null, submitted, now);
      case CheckResult.Failed failed ->
          unwell(before, failed.fetch().optedOut(), failed.retryAt(), submitted, now);
    };
  }

  Standing healthy(Instant now) {
    return new Standing(now, 0, null, now.plus(jittered(settings.interval(), -JITTER)));
  }

  private Standing unwell(
      Standing before, boolean left, @Nullable Instant retryAt, boolean submitted, Instant now) {
    var lastSuccess = before.lastSuccessAt();
    if (lastSuccess == null) {
      return new Standing(null, 0, null, null);
    }
    var givenUpAt = lastSuccess.plus(settings.goneAfter());
    var goneSince = before.goneSince();
    if (goneSince == null && (left || !now.isBefore(givenUpAt))) {
      goneSince = earlier(now, givenUpAt);
    }
    var failures = before.failures() + (submitted ? 0 : 1);
    var planned = before.nextCheckAt();
    Instant next;
    if (goneSince != null) {
      next = now.plus(settings.longestInterval());
    } else if (submitted && planned != null && planned.isAfter(now)) {
      // Anyone can submit, and must not be able to put off the checks that make a listing stale.
      next = planned;
    } else {
      // One check falls on the day when the card is given up, so the registry hears of it in time.
      next = earlier(now.plus(backoff(failures)), later(givenUpAt, now.plus(settings.interval())));
    }
    if (retryAt != null) {
      next = later(next, earlier(retryAt, now.plus(settings.goneAfter())));
    }
    var over = goneSince != null && next.isAfter(goneSince.plus(settings.tryGoneFor()));
    return new Standing(lastSuccess, failures, goneSince, over ? null : next);
  }

  private Duration backoff(int failures) {
    var doubled =
        jittered(settings.interval().multipliedBy(1L << Math.clamp(failures - 1, 0, 16)), 0);
    return doubled.compareTo(settings.longestInterval()) < 0 ? doubled : settings.longestInterval();
  }

  private static Duration jittered(Duration base, double least) {
    var factor = 1 + ThreadLocalRandom.current().nextDouble(least, JITTER);
    return Duration.ofMillis(Math.round(base.toMillis() * factor));
  }

  private static Instant earlier(Instant one, Instant other) {
    return one.isBefore(other) ? one : other;
  }

  private static Instant later(Instant one, Instant other) {
    return one.isAfter(other) ? one : other;
  }
}
