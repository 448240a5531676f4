package io.muster.cards;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * Something wrong with a card or with reaching it.
 *
 * @param code a {@link ProblemCode}'s name, kept as text so that a client reads a newer server
 * @param message how to fix it
 * @param path a JSON Pointer into the card, empty for the whole card
 */
public record Problem(String code, Severity severity, String message, String path) {

  /** Only errors keep a card out of the directory. */
  public enum Severity {
    @JsonProperty("error")
    ERROR,
    @JsonProperty("warning")
    WARNING
  }

  public boolean is(ProblemCode expected) {
    return code.equals(expected.code());
  }
}
