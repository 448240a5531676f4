package io.muster.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The built checkout under test, and its {@code muster} script. */
public final class Checkout {
  public static final Path ROOT =
      Path.of(System.getProperty("muster.root", ".")).toAbsolutePath().normalize();

  /** How a command ended. */
  public record Outcome(int status, String out, String err) {}

  private Checkout() {}

  public static ProcessBuilder muster(String... arguments) {
    var command = new ArrayList<>(List.of(ROOT.resolve("muster").toString()));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).directory(ROOT.toFile());
    // Maven has just built everything, and is still running.
    builder.environment().put("MUSTER_NO_BUILD", "1");
    return builder;
  }

  public static Outcome run(String... arguments) {
    return run(muster(arguments));
  }

  /** Runs a client command against the caller's server, with their token. */
  public static Outcome runAs(Caller caller, String... arguments) {
    var command = muster(arguments);
    command.environment().put("MUSTER_SERVER", caller.server());
    command.environment().put("MUSTER_TOKEN", caller.token());
    return run(command);
  }

  public static Outcome run(ProcessBuilder command) {
    try {
      var process = command.start();
      process.getOutputStream().close();
      var err =
          CompletableFuture.supplyAsync(
              () -> text(process.getErrorStream()), Thread::startVirtualThread);
      var out = text(process.getInputStream());
      return new Outcome(process.onExit().join().exitValue(), out, err.join());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String text(InputStream stream) {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
