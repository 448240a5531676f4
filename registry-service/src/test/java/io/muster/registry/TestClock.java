package io.muster.registry;

import io.muster.testing.MutableClock;
import jakarta.inject.Singleton;

/** Replaces the service's clock. */
class TestClock {

  @Singleton
  MutableClock clock() {
    return new MutableClock();
  }
}
