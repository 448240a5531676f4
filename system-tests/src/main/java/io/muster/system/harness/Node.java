package io.muster.system.harness;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Runs the scripts in {@code src/test/node}, which drive the official JavaScript SDKs. Without Node
 * the calling test is skipped, as {@link Programs#require} has it.
 */
public final class Node {
  private static final Path FOLDER = Checkout.ROOT.resolve("system-tests/src/test/node");

  private Node() {}

  /** Runs a script to its end, and returns the JSON that it printed. */
  public static JsonNode run(String script, Object input) {
    return Json.read(succeed(command(script, input)), JsonNode.class);
  }

  /**
   * For a script that keeps running, or needs more of an environment. The input is its one
   * argument, as JSON.
   */
  public static ProcessBuilder command(String script, Object input) {
    var node = Programs.require("node").toString();
    installPackages();
    return new ProcessBuilder(node, script, Json.text(input)).directory(FOLDER.toFile());
  }

  private static synchronized void installPackages() {
    var lock = FOLDER.resolve("package-lock.json");
    var installed = FOLDER.resolve("node_modules/.installed-lock.json");
    try {
      if (!Files.exists(installed) || Files.mismatch(lock, installed) >= 0) {
        succeed(
            new ProcessBuilder(Programs.require("npm").toString(), "ci")
                .directory(FOLDER.toFile()));
        Files.copy(lock, installed, StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String succeed(ProcessBuilder command) {
    var outcome = Checkout.run(command);
    if (outcome.status() != 0) {
      throw new AssertionError(command.command() + " failed:\n" + outcome.out() + outcome.err());
    }
    return outcome.out();
  }
}
