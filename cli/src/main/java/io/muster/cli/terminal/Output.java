package io.muster.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.api.directory.DirectoryError;
import io.muster.cards.JsonLayout;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** All that commands print goes through here, so that all of it is {@link Printable}. */
public record Output(Environment environment, boolean wantsJson) {

  /** Prints the answer as JSON, or else runs what describes it to a person. */
  public void answer(Object json, Runnable forPeople) {
    if (wantsJson) {
      environment.out().print(Printable.json(JsonLayout.indented(Json.MAPPER.valueToTree(json))));
    } else {
      forPeople.run();
    }
  }

  public void line(String text) {
    environment.out().println(Printable.line(text));
  }

  public void table(Table table) {
    table.lines().forEach(this::line);
  }

  /** A document: byte for byte into a pipe, and printable on a terminal. */
  public void document(byte[] bytes) {
    if (environment.interactive()) {
      Printable.json(new String(bytes, UTF_8)).lines().forEach(this::line);
    } else {
      environment.out().writeBytes(bytes);
    }
  }

  /** A remark on standard error, which leaves the answer fit for a pipe. */
  public void note(String text) {
    environment.err().println(Printable.line(text));
  }

  /** Returns the exit status. */
  public int fail(Failure failure) {
    note("muster: " + failure.explanation());
    answer(
        new DirectoryError(new DirectoryError.Cause(failure.code(), failure.explanation())),
        () -> {});
    return failure.status();
  }

  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public static String time(Instant instant) {
    return instant.truncatedTo(ChronoUnit.SECONDS).toString();
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
