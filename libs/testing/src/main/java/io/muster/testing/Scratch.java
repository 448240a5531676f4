package io.muster.testing;

import io.muster.embedded.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Folders and servers that last as long as the JVM, and are then removed, newest first. */
public final class Scratch {
  private static final Deque<AutoCloseable> open = new ConcurrentLinkedDeque<>();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Scratch::closeAll));
  }

  private Scratch() {}

  public static Path folder(String name) {
    try {
      var folder = Files.createTempDirectory("muster-" + name + "-").toRealPath();
      open.push(() -> Folders.delete(folder));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T extends AutoCloseable> T closeAtExit(T resource) {
    open.push(resource);
    return resource;
  }

  private static void closeAll() {
    for (var resource : open) {
      try {
        resource.close();
      } catch (Exception e) {
        System.err.println("Could not clean up after the tests: " + e);
      }
    }
  }
}
