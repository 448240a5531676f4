package io.muster.api.proofs;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A proof as its holder sees it, secret included.
 *
 * @param target the card URL, or for {@code well_known} the origin
 * @param nonce for the next {@code card_key} attempt; every attempt spends it
 * @param audience the {@code aud} of a {@code card_key} token
 * @param problem why the latest check failed
 */
public record Proof(
    UUID proofId,
    ProofMethod method,
    String target,
    State state,
    String secret,
    String nonce,
    String audience,
    String instructions,
    @Nullable String problem,
    Instant createdAt,
    @Nullable Instant verifiedAt) {

  public enum State {
    PENDING,
    VERIFIED,
    LAPSED;

    @JsonValue
    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What anyone sees of a verified proof, on a listing. */
  public record Shown(ProofMethod method, Instant verifiedAt) {}

  public record Request(String url, ProofMethod method) {}

  /** {@code jws} is for {@code card_key} alone. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Attempt(@Nullable String jws) {}

  public record All(List<Proof> proofs) {}
}
