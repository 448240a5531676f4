package io.muster.local.gateway;

import static io.vertx.core.http.HttpHeaders.CONTENT_LENGTH;
import static io.vertx.core.http.HttpHeaders.HOST;
import static io.vertx.core.http.HttpHeaders.TRANSFER_ENCODING;

import io.vertx.core.AsyncResult;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.RequestOptions;
import java.util.Locale;
import java.util.Set;

/** Streams one request to a service, and its answer back. */
record Exchange(HttpServerRequest request, Route route) {
  /** RFC 9110, section 7.6.1, and what a client could say to pass for another. */
  private static final Set<String> NOT_PASSED_ON =
      Set.of(
          "connection",
          "keep-alive",
          "proxy-connection",
          "te",
          "trailer",
          "transfer-encoding",
          "upgrade",
          "http2-settings",
          "expect",
          "forwarded",
          "x-real-ip");

  /** An answer up to this size goes out in one write with its headers. */
  private static final int SMALL_BYTES = 64 * 1024;

  void relay(HttpClient client, RequestOptions target) {
    if (hasBody()) {
      request.pause();
    }
    client.request(target).compose(this::send).compose(this::answer).onComplete(this::finish);
  }

  private Future<HttpClientResponse> send(HttpClientRequest outgoing) {
    var headers = outgoing.headers();
    copy(request.headers(), headers);
    headers.set("X-Forwarded-For", request.remoteAddress().hostAddress());
    headers.set("X-Forwarded-Proto", request.isSSL() ? "https" : "http");
    var host = request.getHeader(HOST);
    if (host != null) {
      headers.set("X-Forwarded-Host", host);
    }
    // Failures arrive through the response as well.
    outgoing.exceptionHandler(_ -> {});
    request.response().closeHandler(_ -> outgoing.connection().close());
    if (hasBody()) {
      outgoing.setChunked(request.headers().contains(TRANSFER_ENCODING));
      request.pipe().endOnFailure(false).to(outgoing);
    } else {
      outgoing.end();
    }
    return outgoing.response().andThen(_ -> abandonUnsentBody(outgoing));
  }

  /** A service may refuse a body part-way, which leaves its connection unfit for reuse. */
  private void abandonUnsentBody(HttpClientRequest outgoing) {
    if (hasBody()) {
      request
          .response()
          .bodyEndHandler(_ -> {
            if (!request.isEnded()) {
              outgoing.connection().close();
            }
          });
    }
  }

  private Future<Void> answer(HttpClientResponse incoming) {
    var response = request.response().setStatusCode(incoming.statusCode());
    copy(incoming.headers(), response.headers());
    var length = incoming.getHeader(CONTENT_LENGTH);
    boolean empty = incoming.statusCode() == 204 || incoming.statusCode() == 304;
    if (empty || (length != null && Long.parseLong(length) <= SMALL_BYTES)) {
      return incoming.body().compose(body -> detached().end(body));
    }
    // The empty write sends the headers now, which the client of an event stream waits for.
    response.setChunked(length == null).write("");
    return incoming.pipe().endOnComplete(false).to(response).compose(_ -> detached().end());
  }

  /** From here on the service's connection is back in the pool, and no longer ours to close. */
  private HttpServerResponse detached() {
    return request.response().closeHandler(null);
  }

  private void finish(AsyncResult<Void> outcome) {
    if (hasBody() && !request.isEnded()) {
      request.handler(null).resume();
    }
    var response = request.response();
    if (outcome.succeeded() || response.closed()) {
      return;
    }
    if (response.headWritten()) {
      request.connection().close();
    } else {
      response.headers().clear();
      Refusal.SERVICE_DOWN.send(response, route.areg());
    }
  }

  private boolean hasBody() {
    return request.headers().contains(CONTENT_LENGTH)
        || request.headers().contains(TRANSFER_ENCODING);
  }

  private static void copy(MultiMap from, MultiMap to) {
    for (var header : from) {
      var name = header.getKey().toLowerCase(Locale.ROOT);
      if (!NOT_PASSED_ON.contains(name) && !name.startsWith("x-forwarded-")) {
        to.add(header.getKey(), header.getValue());
      }
    }
  }
}
