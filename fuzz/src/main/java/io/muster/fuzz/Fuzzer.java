package io.muster.fuzz;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What Jazzer calls. {@code ./muster fuzz} starts it in a folder of the target's own. */
public final class Fuzzer {
  private static @Nullable Target target;

  private Fuzzer() {}

  public static void fuzzerInitialize(String[] arguments) throws IOException {
    var chosen = Target.named(arguments[0], Files.createTempDirectory(Path.of("."), "files"));
    for (var seed : chosen.seeds()) {
      Files.write(Path.of("corpus", UUID.nameUUIDFromBytes(seed).toString()), seed);
    }
    target = chosen;
  }

  public static void fuzzerTestOneInput(byte[] input) {
    requireNonNull(target).check(input);
  }
}
