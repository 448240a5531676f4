package io.muster.embedded.web;

import static java.util.stream.Collectors.joining;

import io.muster.embedded.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A file in /etc/hosts format that another process reads while it changes. */
final class HostsFile {
  private final Map<String, String> linesByHost = new LinkedHashMap<>();
  private final Path path;
  private int rewrites;

  HostsFile(Path path) throws IOException {
    this.path = Folders.replace(path, "");
  }

  Path path() {
    return path;
  }

  synchronized void point(String host, String... addresses) {
    var lines = Stream.of(addresses).map(address -> address + " " + host + "\n").collect(joining());
    try {
      if (linesByHost.put(host, lines) == null) {
        Files.writeString(path, lines, StandardOpenOption.APPEND);
      } else {
        // The padding changes the size, for a reader to whom two modification times look the same.
        Folders.replace(path, String.join("", linesByHost.values()) + "\n".repeat(++rewrites));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
