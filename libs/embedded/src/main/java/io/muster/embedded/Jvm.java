package io.muster.embedded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
   * A command for the JDK that runs this one.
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
    command.addAll(optionsIn("gc.options"));
    command.addAll(arguments);
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
    return builder;
  }

  /** The same, for a JVM that gives up some speed in tight loops to reach its pace sooner. */
  public static ProcessBuilder quickToWarmUp(Path folder, List<String> arguments) {
    var all = new ArrayList<>(optionsIn("jit.options"));
    all.addAll(arguments);
    return command(folder, all);
  }

  // The entry script says where the files are. A JVM that a test starts has none.
  private static List<String> optionsIn(String file) {
    var folder = System.getProperty("muster.jvm-options");
    return folder == null ? List.of() : List.of("@" + Path.of(folder, file));
  }
}
