package io.muster.api.proofs;

import com.fasterxml.jackson.annotation.JsonValue;
import io.muster.cards.CardUrl;
import java.util.Locale;

/** A way to show control of a card or of an origin. */
public enum ProofMethod {
  CARD_KEY,
  A2A_CALLBACK,
  /** The one method that proves a whole origin. */
  WELL_KNOWN;

  /** What a proof by this method, started on a card's URL, is made on. */
  public String targetOf(CardUrl card) {
    return this == WELL_KNOWN ? card.url().origin() : card.toString();
  }

  @JsonValue
  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }
}
