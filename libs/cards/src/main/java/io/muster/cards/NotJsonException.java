package io.muster.cards;

/** Bytes that are not one JSON value in UTF-8. The message never quotes them. */
public final class NotJsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String reason;

  NotJsonException(String reason) {
    super(reason);
    this.reason = reason;
  }

  /** A phrase that follows the document's name, such as "is empty". */
  public String reason() {
    return reason;
  }
}
