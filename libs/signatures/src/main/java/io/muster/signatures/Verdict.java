package io.muster.signatures;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a card's signatures show.
 *
 * @param code why the result is {@code invalid} or {@code unsupported}
 * @param form the canonical form that matched: {@code jcs}, {@code a2a-1.0} or {@code sdk}
 * @param thumbprint the key's RFC 7638 thumbprint
 * @param unsignedPaths JSON Pointers to what a partial signature leaves out
 */
public record Verdict(
    Result result,
    @Nullable String code,
    @Nullable String form,
    @Nullable KeySource keySource,
    @Nullable String kid,
    @Nullable String thumbprint,
    List<String> unsignedPaths) {

  public static final Verdict UNSIGNED =
      new Verdict(Result.UNSIGNED, null, null, null, null, null, List.of());

  /** The code for a key set that is down, which says nothing about the signature. */
  public static final String KEY_UNREACHABLE = "key_unreachable";

  public enum Result {
    @JsonProperty("valid")
    VALID,
    @JsonProperty("invalid")
    INVALID,
    @JsonProperty("unsupported")
    UNSUPPORTED,
    @JsonProperty("unsigned")
    UNSIGNED
  }

  public enum KeySource {
    @JsonProperty("jku")
    JKU,
    /** Shows that the card is whole, not who signed it. */
    @JsonProperty("embedded")
    EMBEDDED
  }

  public boolean signed() {
    return result == Result.VALID;
  }
}
