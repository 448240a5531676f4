package io.muster.system.harness;

import static io.muster.system.harness.Patience.eventually;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** One run of {@code muster up}. */
public record Launch(Process process, Path outputFile) implements AutoCloseable {
  public static Launch start(ProcessBuilder command, Path outputFile) {
    try {
      var process = command.redirectErrorStream(true).redirectOutput(outputFile.toFile()).start();
      return new Launch(process, outputFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String output() {
    try {
      return Files.readString(outputFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void awaitOutput(String text) {
    eventually()
        .atMost(Duration.ofMinutes(4))
        .until(() -> output().contains(text) || !process.isAlive());
    if (!output().contains(text)) {
      throw new IllegalStateException("muster up ended early:\n" + output());
    }
  }

  /** Sends SIGTERM, and waits for the launcher to end. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
