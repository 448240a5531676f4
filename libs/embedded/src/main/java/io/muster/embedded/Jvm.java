package io.muster.embedded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Starts child JVMs that share a small machine. */
public final class Jvm {
  // The serial collector has the least overhead on few cores, and grows the heap only under load.
  private static final List<String> SMALL_WHEN_IDLE =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:+UseCompactObjectHeaders",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:TrimNativeHeapInterval=5000",
          "-Xms72m",
          "-XX:NewSize=40m",
          "--enable-native-access=ALL-UNNAMED",
          "--sun-misc-unsafe-memory-access=allow");

  private Jvm() {}

  /**
   * A command for the JDK that runs this one, with the options in the file {@code
   * muster.jvm-options}.
   *
   * @param folder where the process keeps its files; the command line names it first, so that the
   *     process can be recognised
   */
  public static ProcessBuilder command(Path folder, List<String> arguments) {
    // Ctrl-C reaches the whole process group, but the parent must choose the order of stopping.
    var command = new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Djava.io.tmpdir=" + folder);
    command.addAll(SMALL_WHEN_IDLE);
    Optional.ofNullable(System.getProperty("muster.jvm-options"))
        .ifPresent(file -> command.add("@" + file));
    command.addAll(arguments);
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
    return builder;
  }
}
