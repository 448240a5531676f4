package io.muster.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import io.muster.cli.terminal.Environment;
import io.muster.testing.Scratch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;

/** A user's shell, with a folder and a home of its own. */
final class Shell {
  final Path folder = Scratch.folder("shell");
  final Map<String, String> variables =
      new HashMap<>(
          Map.of("HOME", folder.toString(), "MUSTER_SERVER", "set by each test that needs one"));
  Clock clock = Clock.systemUTC();
  String input = "";
  boolean interactive;

  record Run(int status, String out, String err) {
    JsonNode json() {
      return Json.read(out.getBytes(UTF_8), JsonNode.class);
    }

    String at(String pointer) {
      return json().at(pointer).asText();
    }
  }

  /** Takes a command line whose arguments hold no spaces. */
  Run muster(String line) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var environment =
        new Environment(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            variables,
            folder,
            clock,
            interactive);
    int status = Muster.run(environment, line.isEmpty() ? new String[0] : line.split(" ", -1));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  void write(String file, String singleQuoted) throws IOException {
    Files.writeString(folder.resolve(file), singleQuoted.replace('\'', '"'));
  }

  String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  String mode(String file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(file)));
  }
}
