package io.muster.api.areg;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Whether an entry's definition and key are still what was published.
 *
 * @param digest the definition's digest at publication
 * @param detail what was found, unless the state is {@code intact}
 */
public record Integrity(State state, String digest, Instant checkedAt, @Nullable String detail) {

  public static final String HEADER = "Muster-Integrity";

  public enum State {
    INTACT,
    CHANGED,
    KEY_WITHDRAWN,
    UNREACHABLE;

    @JsonValue
    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
