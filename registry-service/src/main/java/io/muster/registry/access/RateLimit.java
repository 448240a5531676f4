package io.muster.registry.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.muster.web.ApiException;
import java.time.Duration;

/** So many of something a minute for each client, on this replica. */
public final class RateLimit {

  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final int MAX_CLIENTS = 100_000;

  private final int perMinute;
  private final String what;
  private final Cache<Object, Bucket> buckets =
      Caffeine.newBuilder().expireAfterAccess(MINUTE).maximumSize(MAX_CLIENTS).build();

  public RateLimit(int perMinute, String what) {
    this.perMinute = perMinute;
    this.what = what;
  }

  /** Counts one, or refuses with a 429. */
  public void spend(Object client) {
    var attempt = buckets.get(client, _ -> newBucket()).tryConsumeAndReturnRemaining(1);
    if (!attempt.isConsumed()) {
      throw ApiException.rateLimited(
          "The limit is " + perMinute + " " + what + " a minute.",
          Duration.ofNanos(attempt.getNanosToWaitForRefill()));
    }
  }

  private Bucket newBucket() {
    return Bucket.builder()
        .addLimit(limit -> limit.capacity(perMinute).refillIntervally(perMinute, MINUTE))
        .build();
  }
}
