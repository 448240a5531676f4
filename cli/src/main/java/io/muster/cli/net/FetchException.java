package io.muster.cli.net;

import java.io.IOException;

/** A document could not be fetched. The message is a phrase that follows its URL. */
public final class FetchException extends IOException {
  private static final long serialVersionUID = 1L;

  private final String reason;

  FetchException(String reason) {
    super(reason);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
