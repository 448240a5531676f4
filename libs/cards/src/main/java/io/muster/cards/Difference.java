package io.muster.cards;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * One change between two versions of a card.
 *
 * @param path a JSON Pointer, into the older card for a removal and else into the newer one
 * @param concern set when the change matters to someone who calls the agent
 */
public record Difference(
    String path,
    Kind kind,
    @Nullable JsonNode before,
    @Nullable JsonNode after,
    @Nullable Concern concern) {

  public enum Kind {
    @JsonProperty("added")
    ADDED,
    @JsonProperty("removed")
    REMOVED,
    @JsonProperty("changed")
    CHANGED
  }

  public enum Concern {
    @JsonProperty("endpoint")
    ENDPOINT,
    @JsonProperty("auth")
    AUTH,
    @JsonProperty("signing_key")
    SIGNING_KEY,
    @JsonProperty("signature_lost")
    SIGNATURE_LOST
  }
}
