package io.muster.events.logging;

import io.quarkus.logging.LoggingFilter;
import java.net.ConnectException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.logging.Filter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.regex.Pattern;
import org.jboss.logmanager.ExtLogRecord;
import org.jspecify.annotations.Nullable;

/**
 * Lets each warning or error through once a minute, so that an outage does not bury its own cause.
 * Messages that differ only in their numbers count as the same.
 */
@LoggingFilter(name = "repeats")
public final class Repeats implements Filter {
  private static final Duration QUIET = Duration.ofMinutes(1);
  private static final int REMEMBERED = 256;
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private record Seen(Instant shownAt, int heldBack) {}

  private final LinkedHashMap<String, Seen> seen = new LinkedHashMap<>();

  @Override
  @SuppressWarnings("deprecation")
  public boolean isLoggable(LogRecord plain) {
    if (plain.getLevel().intValue() < Level.WARNING.intValue()) {
      return true;
    }
    var record = ExtLogRecord.wrap(plain);
    var message = String.valueOf(record.getFormattedMessage());
    var earlier = note(keyOf(record, message), record.getInstant());
    if (isQuiet(earlier, record.getInstant())) {
      return false;
    }
    var refusal = refusedConnectionIn(record.getThrown());
    if (refusal.isPresent()) {
      message += ": " + refusal.get().getMessage();
      record.setThrown(null);
    }
    if (earlier.heldBack() > 0) {
      message += " (and " + earlier.heldBack() + " more like it)";
    }
    record.setMessage(message, ExtLogRecord.FormatStyle.NO_FORMAT);
    return true;
  }

  /** Its stack trace would say nothing about the cause, which is on the other side. */
  private static Optional<Throwable> refusedConnectionIn(@Nullable Throwable failure) {
    return Optional.ofNullable(failure)
        .flatMap(cause ->
            cause instanceof ConnectException
                ? Optional.of(cause)
                : refusedConnectionIn(cause.getCause()));
  }

  /** Returns what was known before. */
  private synchronized Seen note(String key, Instant now) {
    var earlier = seen.getOrDefault(key, new Seen(Instant.EPOCH, 0));
    seen.putLast(
        key,
        isQuiet(earlier, now)
            ? new Seen(earlier.shownAt(), earlier.heldBack() + 1)
            : new Seen(now, 0));
    if (seen.size() > REMEMBERED) {
      seen.pollFirstEntry();
    }
    return earlier;
  }

  private static boolean isQuiet(Seen earlier, Instant now) {
    return now.isBefore(earlier.shownAt().plus(QUIET));
  }

  private static String keyOf(LogRecord record, String message) {
    var key = record.getLoggerName() + ' ' + message + ' ' + record.getThrown();
    return NUMBER.matcher(key).replaceAll("");
  }
}
