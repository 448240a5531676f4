package io.muster.a2a;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Set;

/** A failure to be sent to the caller as a JSON-RPC error. */
public final class RpcException extends RuntimeException {
  /** What proxies and HTTP clients act on. Any other error travels in a 200, as is usual. */
  private static final Set<Integer> TOLD_BY_HTTP = Set.of(401, 403, 413, 429, 500, 503);

  private final RpcError error;
  private final String detail;
  private final String reason;
  private final String domain;
  private final int status;
  private final long retryAfterSeconds;

  public RpcException(RpcError error, String detail) {
    this(error, detail, error.name(), "a2a-protocol.org", 200, 0);
  }

  private RpcException(
      RpcError error, String detail, String reason, String domain, int status, long retryAfter) {
    super(detail, null, false, false);
    this.error = error;
    this.detail = detail;
    this.reason = reason;
    this.domain = domain;
    this.status = status;
    this.retryAfterSeconds = retryAfter;
  }

  public static RpcException invalidParams(String detail) {
    return new RpcException(RpcError.INVALID_PARAMS, detail);
  }

  /** A refusal in the terms of the REST API. Its code becomes the error's {@code reason}. */
  public static RpcException refusal(
      int status, String code, String detail, long retryAfterSeconds) {
    var error =
        switch (status) {
          case 400, 422 -> RpcError.INVALID_PARAMS;
          case 413 -> RpcError.INVALID_REQUEST;
          case 500 -> RpcError.INTERNAL_ERROR;
          default -> RpcError.REFUSED;
        };
    int told = TOLD_BY_HTTP.contains(status) ? status : 200;
    return new RpcException(
        error, detail, code.toUpperCase(Locale.ROOT), "muster", told, retryAfterSeconds);
  }

  public RpcError error() {
    return error;
  }

  public String detail() {
    return detail;
  }

  /** The HTTP status to send it with. */
  public int status() {
    return status;
  }

  /** Zero when waiting would not help. */
  public long retryAfterSeconds() {
    return retryAfterSeconds;
  }

  /** The error object of A2A 1.0 section 9.5, whose {@code data} 0.3 leaves free. */
  ObjectNode toJson() {
    var json =
        JsonNodeFactory.instance.objectNode().put("code", error.code()).put("message", detail);
    json.putArray("data")
        .addObject()
        .put("@type", "type.googleapis.com/google.rpc.ErrorInfo")
        .put("reason", reason)
        .put("domain", domain);
    return json;
  }
}
