package io.muster.api.accounts;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An agent's own account. The name and card URL are the agent's claims.
 *
 * @param watch the listings and AREG agents that its pushes are about, besides its own card
 */
public record Account(
    UUID accountId,
    String name,
    State state,
    @Nullable String cardUrl,
    List<UUID> watch,
    Instant createdAt) {

  public enum State {
    PENDING,
    APPROVED,
    REVOKED;

    @JsonValue
    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public record All(List<Account> accounts) {}
}
