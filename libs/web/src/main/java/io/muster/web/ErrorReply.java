package io.muster.web;

import io.muster.api.Json;
import io.muster.api.areg.AregError;
import io.muster.api.areg.Entry;
import io.muster.api.directory.DirectoryError;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.Map;

/** A refusal on the wire: AREG's or ARD's shape on their routes, and the directory's elsewhere. */
record ErrorReply(int status, Map<String, String> headers, byte[] body) {

  static ErrorReply to(String path, ApiException refusal) {
    var areg = AregRoutes.include(path);
    var headers = new HashMap<String, String>();
    headers.put("Content-Type", areg ? Entry.MEDIA_TYPE : "application/json");
    headers.put("Cache-Control", "no-store");
    if (refusal.retryAfterSeconds() > 0) {
      headers.put("Retry-After", Long.toString(refusal.retryAfterSeconds()));
    }
    if (refusal.status() == 401) {
      headers.put("WWW-Authenticate", "Bearer");
    }
    Object body =
        areg
            ? new AregError(
                refusal.code(), refusal.detail(), refusal.registryId(), refusal.yankReason())
            : path.startsWith("/ard/")
                ? ArdError.of(refusal)
                : new DirectoryError(new DirectoryError.Cause(refusal.code(), refusal.detail()));
    return new ErrorReply(refusal.status(), headers, Json.write(body));
  }

  Response toResponse() {
    var response = Response.status(status).entity(body);
    headers.forEach(response::header);
    return response.build();
  }

  void send(RoutingContext context) {
    var response = context.response().setStatusCode(status);
    headers.forEach(response::putHeader);
    response.end(Buffer.buffer(body));
  }
}
