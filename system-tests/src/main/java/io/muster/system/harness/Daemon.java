package io.muster.system.harness;

import static io.muster.system.harness.Patience.eventually;

import io.muster.testing.Scratch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;

/** A server program that a test runs. It ends with the JVM at the latest. */
public record Daemon(Launch launch) implements AutoCloseable {
  public static Daemon start(ProcessBuilder command, Path log) {
    return Scratch.closeAtExit(new Daemon(Launch.start(command, log)));
  }

  /** Fails with the program's output if it ends, or is not ready in time. */
  public Daemon await(Callable<Boolean> ready) {
    try {
      eventually()
          .atMost(Duration.ofMinutes(2))
          .pollInterval(Duration.ofMillis(200))
          .ignoreExceptions()
          .failFast(() -> !launch.process().isAlive())
          .until(ready);
      return this;
    } catch (RuntimeException e) {
      throw new IllegalStateException("It did not get ready:\n" + launch.output(), e);
    }
  }

  /** Kills it, since nothing that it holds is worth an orderly stop. */
  @Override
  public void close() {
    launch.process().destroyForcibly().onExit().join();
  }
}
