package io.muster.testing;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Public cards, vectors and schemas, which are kept outside the project in the folder that {@code
 * -Dmuster.shared} names. Without that property, a test that asks for one is skipped.
 */
public final class SharedData {
  private SharedData() {}

  /** Such as {@code data/cards.tsv} or {@code spec/schemas}. */
  public static Path path(String relative) {
    var folder = System.getProperty("muster.shared", "");
    assumeFalse(
        folder.isBlank(), "Needs " + relative + ": set -Dmuster.shared to the reference folder");
    return Path.of(folder, relative);
  }

  public static byte[] bytes(String relative) {
    try {
      return Files.readAllBytes(path(relative));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The rows of a tab-separated file, each by the names in its first line. */
  public static List<Map<String, String>> table(String relative) {
    var lines = new String(bytes(relative), StandardCharsets.UTF_8).lines().toList();
    var names = lines.getFirst().split("\t", -1);
    return lines.stream().skip(1).map(line -> row(names, line.split("\t", -1))).toList();
  }

  private static Map<String, String> row(String[] names, String[] cells) {
    var row = new LinkedHashMap<String, String>();
    for (int i = 0; i < names.length; i++) {
      row.put(names[i], cells[i]);
    }
    return row;
  }
}
