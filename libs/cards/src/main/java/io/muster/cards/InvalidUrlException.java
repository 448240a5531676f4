package io.muster.cards;

/** A URL that can never be fetched. The message names the cause and never quotes the URL. */
public final class InvalidUrlException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String explanation;

  public InvalidUrlException(String message) {
    super(message);
    explanation = message;
  }

  public Problem problem() {
    return ProblemCode.URL_INVALID.saying(explanation);
  }
}
