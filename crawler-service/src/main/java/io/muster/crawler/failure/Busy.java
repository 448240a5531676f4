package io.muster.crawler.failure;

import java.time.Duration;

/**
 * The host's budget or its address's connections are used up. This says nothing about the document,
 * so the whole check is put off and no failure is recorded.
 */
public final class Busy extends RuntimeException {

  private final Duration retryAfter;

  public Busy(Duration retryAfter) {
    super(null, null, false, false);
    this.retryAfter = retryAfter;
  }

  public Duration retryAfter() {
    return retryAfter;
  }
}
