package io.muster.local.gateway;

import io.muster.api.Json;
import io.muster.api.areg.AregError;
import io.muster.api.areg.Entry;
import io.muster.api.directory.DirectoryError;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;

/** An answer that the gateway gives itself, in the error shape of the API that was called. */
enum Refusal {
  MALFORMED(400, "bad_request", "The request is not well-formed HTTP, or its path is not valid."),
  NOT_ROUTED(404, "not_found", "Nothing is served at this path."),
  URL_TOO_LONG(414, "uri_too_long", "The URL is longer than 4 KiB."),
  HEADERS_TOO_LARGE(431, "headers_too_large", "The headers are larger than 16 KiB."),
  SERVICE_DOWN(503, "unavailable", "The service is not answering. Try again shortly.");

  private final int status;
  private final String code;
  private final String message;

  Refusal(int status, String code, String message) {
    this.status = status;
    this.code = code;
    this.message = message;
  }

  void send(HttpServerResponse response, boolean areg) {
    Object body =
        areg
            ? new AregError(code, message, null, null)
            : new DirectoryError(new DirectoryError.Cause(code, message));
    if (this == SERVICE_DOWN) {
      response.putHeader("Retry-After", "5");
    }
    response
        .setStatusCode(status)
        .putHeader("Content-Type", areg ? Entry.MEDIA_TYPE : "application/json")
        .end(Buffer.buffer(Json.write(body)));
  }
}
