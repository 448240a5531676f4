package io.muster.cli.terminal;

import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads UUIDs strictly. The JDK would take one that was cut short for another. */
public final class Ids {
  private Ids() {}

  public static Optional<UUID> parse(@Nullable String text) {
    return Optional.ofNullable(text)
        .filter(id -> id.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"))
        .map(UUID::fromString);
  }
}
