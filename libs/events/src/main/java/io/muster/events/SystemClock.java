package io.muster.events;

import io.quarkus.arc.DefaultBean;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** The services' clock, which a test can replace. */
class SystemClock {

  // PostgreSQL keeps microseconds, and a time must come back from it as it went in.
  @Singleton
  @DefaultBean
  Clock clock() {
    return Clock.tick(Clock.systemUTC(), Duration.ofNanos(1_000));
  }
}
