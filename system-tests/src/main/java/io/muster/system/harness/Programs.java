package io.muster.system.harness;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that some tests and benchmarks need beyond the JDK and Maven. */
public final class Programs {
  private static final String INSTALLED_BY_CI = "/opt/muster-ci-tools/bin";

  private Programs() {}

  public static Optional<Path> find(String name) {
    var folders =
        String.join(File.pathSeparator, INSTALLED_BY_CI, System.getenv("PATH"), "/usr/sbin");
    return Stream.of(folders.split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Skips the calling test if the program is missing, except in CI, where that is a failure. */
  public static Path require(String name) {
    return find(name)
        .orElseGet(() -> {
          if (System.getenv("CI") != null) {
            throw new AssertionError(name + " is missing, and .ci/run should install it");
          }
          return abort("Needs " + name + " on the PATH");
        });
  }
}
