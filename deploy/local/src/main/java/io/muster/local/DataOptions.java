package io.muster.local;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses the data folder. */
final class DataOptions {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder. Default: ~/.muster, or ~/.muster-demo with --demo.")
  @Nullable Path path;

  @Option(names = "--demo", description = "Use the demo: sample agents in a folder of their own.")
  boolean demo;

  DataFolder open() throws IOException {
    var home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return DataFolder.open(path != null ? path : Path.of(home, demo ? ".muster-demo" : ".muster"));
  }
}
