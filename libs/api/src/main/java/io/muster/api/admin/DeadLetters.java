package io.muster.api.admin;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Events that could not be handled and have not been replayed.
 *
 * @param letters the oldest 100
 */
public record DeadLetters(long total, List<Letter> letters) {

  public record Letter(String topic, @Nullable String key, String error, Instant at) {}

  /** {@code skipped} are those of calls, whose callers have long gone. */
  public record Replay(long replayed, long skipped) {}
}
