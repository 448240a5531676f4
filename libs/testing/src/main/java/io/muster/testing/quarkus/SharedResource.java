package io.muster.testing.quarkus;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;

/** A test resource whose server lasts as long as the JVM, so there is nothing to stop. */
public abstract class SharedResource implements QuarkusTestResourceLifecycleManager {
  @Override
  public void stop() {}
}
