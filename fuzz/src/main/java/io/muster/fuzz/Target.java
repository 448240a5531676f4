package io.muster.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Some code that reads untrusted input, and what must hold whatever the input is. */
public sealed interface Target permits Cards, Signatures, Urls, Cursors {
  List<String> NAMES = List.of("cards", "signatures", "urls", "cursors");

  /** The target may keep files in the folder. */
  static Target named(String name, Path folder) throws IOException {
    return switch (name) {
      case "cards" -> new Cards();
      case "signatures" -> new Signatures();
      case "urls" -> new Urls();
      case "cursors" -> new Cursors(folder);
      default -> throw new IllegalArgumentException(name + " is none of " + NAMES);
    };
  }

  /** Well-formed inputs for the fuzzer to start from. */
  List<byte[]> seeds();

  /** Whatever this throws is a finding. */
  void check(byte[] input);
}
