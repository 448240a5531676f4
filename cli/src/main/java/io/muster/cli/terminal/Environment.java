package io.muster.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * A command's surroundings, which a test can supply.
 *
 * @param folder the working directory
 * @param interactive whether a person is watching, and so wants a progress bar
 */
public record Environment(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> variables,
    Path folder,
    Clock clock,
    boolean interactive) {

  // Since JDK 25 the console is null again when input or output is redirected.
  @SuppressWarnings("SystemConsoleNull")
  public static Environment ofThisProcess() {
    var console = System.console();
    return new Environment(
        System.in,
        new PrintStream(System.out, true, UTF_8),
        new PrintStream(System.err, true, UTF_8),
        System.getenv(),
        Path.of(""),
        Clock.systemUTC(),
        console != null && console.isTerminal());
  }

  /** A blank variable is unset. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
  }

  public PrintWriter outWriter() {
    return new PrintWriter(out, true, UTF_8);
  }

  public PrintWriter errWriter() {
    return new PrintWriter(err, true, UTF_8);
  }

  public void pause(Duration time) {
    try {
      Thread.sleep(time);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Failure.negative("interrupted", "Interrupted.");
    }
  }
}
