package io.muster.registry.http;

import io.muster.api.Json;
import io.muster.cards.Digest;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.Response.ResponseBuilder;

/** JSON responses, whatever the Accept header says. AREG's routes get their media type later. */
public final class Replies {

  private Replies() {}

  /** The answer to a write, or to a read that no cache should keep. */
  public static ResponseBuilder fresh(int status, Object body) {
    return Response.status(status)
        .entity(Json.write(body))
        .type(MediaType.APPLICATION_JSON_TYPE)
        .header(HttpHeaders.CACHE_CONTROL, "no-store");
  }

  public static Response ok(Object body) {
    return fresh(200, body).build();
  }

  public static Response cacheable(HttpServerRequest request, byte[] json) {
    return cacheable(request, json, "").build();
  }

  /**
   * A 200 or a 304. Caches must ask every time, so none can hide a yank.
   *
   * @param headerState what the response's headers say that the body does not
   */
  public static ResponseBuilder cacheable(
      HttpServerRequest request, byte[] json, String headerState) {
    var etag = '"' + Digest.hex(json).substring(0, 32) + headerState + '"';
    var held = request.getHeader(HttpHeaders.IF_NONE_MATCH);
    var response =
        held != null && (held.contains(etag) || held.equals("*"))
            ? Response.notModified()
            : Response.ok(json, MediaType.APPLICATION_JSON_TYPE);
    return response.header(HttpHeaders.ETAG, etag).header(HttpHeaders.CACHE_CONTROL, "no-cache");
  }
}
