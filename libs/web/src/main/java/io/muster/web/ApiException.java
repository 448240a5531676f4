package io.muster.web;

import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A refusal to be sent to the caller, in the error shape of the route that they called. */
public final class ApiException extends RuntimeException {

  private final int status;
  private final String code;
  private final String detail;
  private long retryAfterSeconds;
  private @Nullable UUID registryId;
  private @Nullable String yankReason;

  public ApiException(int status, String code, String detail) {
    super(detail, null, false, false);
    this.status = status;
    this.code = code;
    this.detail = detail;
  }

  public static ApiException badRequest(String code, String detail) {
    return new ApiException(400, code, detail);
  }

  public static ApiException badParameter(String name, String complaint) {
    return badRequest("invalid_parameter", "The parameter '" + name + "' " + complaint + ".");
  }

  public static ApiException unauthorized(String detail) {
    return new ApiException(401, "unauthorized", detail);
  }

  public static ApiException forbidden(String detail) {
    return new ApiException(403, "forbidden", detail);
  }

  public static ApiException notFound(String detail) {
    return new ApiException(404, "not_found", detail);
  }

  public static ApiException rateLimited(String detail, Duration wait) {
    return new ApiException(429, "rate_limited", detail).retryAfter(wait);
  }

  public static ApiException unavailable(String detail) {
    return new ApiException(503, "unavailable", detail).retryAfter(Duration.ofSeconds(5));
  }

  private ApiException retryAfter(Duration wait) {
    retryAfterSeconds = Math.max(1, Math.ceilDiv(wait.toMillis(), 1_000));
    return this;
  }

  /** Names the AREG entry that the refusal is about. */
  public ApiException naming(UUID registryId, @Nullable String yankReason) {
    this.registryId = registryId;
    this.yankReason = yankReason;
    return this;
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }

  public String detail() {
    return detail;
  }

  /** Zero when waiting would not help. */
  public long retryAfterSeconds() {
    return retryAfterSeconds;
  }

  @Nullable UUID registryId() {
    return registryId;
  }

  @Nullable String yankReason() {
    return yankReason;
  }
}
