package io.muster.client;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The server answered with an error. The message is the server's text, and is not to be trusted.
 */
public final class RefusedException extends RuntimeException {

  private final int status;
  private final String code;
  private final @Nullable String yankReason;
  private final @Nullable Duration retryAfter;

  RefusedException(
      int status,
      String code,
      String message,
      @Nullable String yankReason,
      @Nullable Duration retryAfter) {
    super(message);
    this.status = status;
    this.code = code;
    this.yankReason = yankReason;
    this.retryAfter = retryAfter;
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }

  public Optional<String> yankReason() {
    return Optional.ofNullable(yankReason);
  }

  public Optional<Duration> retryAfter() {
    return Optional.ofNullable(retryAfter);
  }
}
