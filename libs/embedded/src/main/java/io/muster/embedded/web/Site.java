package io.muster.embedded.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.embedded.tls.CertificateAuthority;
import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

/** One host of a {@link LocalWeb}. A later answer for a path replaces the earlier one. */
public final class Site {
  public static final String CARD_PATH = "/.well-known/agent-card.json";
  public static final String KEYS_PATH = "/.well-known/jwks.json";

  private static final String JSON = "application/json";
  private static final int VISITS_KEPT = 1000;

  private final Map<String, Handler<HttpServerRequest>> handlers = new ConcurrentHashMap<>();
  private final Queue<Visit> visits = new LinkedBlockingQueue<>(VISITS_KEPT);
  private final LocalWeb web;
  private final String host;

  Site(LocalWeb web, String host) {
    this.web = web;
    this.host = host;
  }

  public String host() {
    return host;
  }

  public String origin() {
    return "https://" + host + ":" + web.port();
  }

  public String url(String path) {
    return origin() + path;
  }

  public String plainUrl(String path) {
    return "http://" + host + ":" + web.plainPort() + path;
  }

  public String cardUrl() {
    return url(CARD_PATH);
  }

  public Site serveCard(byte[] card) {
    return serve(CARD_PATH, card);
  }

  public Site serveCard(String card) {
    return serve(CARD_PATH, card);
  }

  public Site serve(String path, String json) {
    return serve(path, JSON, json);
  }

  public Site serve(String path, byte[] json) {
    return serve(path, JSON, json);
  }

  public Site serve(String path, String type, String body) {
    return serve(path, type, body.getBytes(UTF_8));
  }

  /** Answers with an ETag made from the body, and with 304 to a request that has it. */
  public Site serve(String path, String type, byte[] body) {
    var etag = '"' + UUID.nameUUIDFromBytes(body).toString() + '"';
    var content = Buffer.buffer(body);
    return raw(
        path,
        request -> {
          var response = request.response().putHeader("ETag", etag);
          if (etag.equals(request.getHeader("If-None-Match"))) {
            response.setStatusCode(304).end();
          } else {
            response.putHeader("Content-Type", type).end(content);
          }
        });
  }

  public Site robots(String rules) {
    return serve("/robots.txt", "text/plain", rules);
  }

  public Site status(String path, int status) {
    return raw(path, request -> request.response().setStatusCode(status).end());
  }

  public Site redirect(String path, String location) {
    return redirect(path, 302, location);
  }

  public Site redirect(String path, int status, String location) {
    return raw(
        path,
        request -> request.response().setStatusCode(status).putHeader("Location", location).end());
  }

  /** Takes the request and never answers. */
  public Site stall(String path) {
    return raw(path, _ -> {});
  }

  /** Sends the body one byte at a time. */
  public Site drip(String path, byte[] body, Duration pause) {
    return raw(path, request -> drip(request.response().setChunked(true), body, 0, pause));
  }

  /** Sends spaces for as long as the client reads. */
  public Site endless(String path) {
    return raw(path, request -> flood(request.response().setChunked(true)));
  }

  /** The handler runs on the event loop of all sites, so it must not block. */
  public Site raw(String path, Handler<HttpServerRequest> handler) {
    handlers.put(path, handler);
    return this;
  }

  public Site remove(String path) {
    handlers.remove(path);
    return this;
  }

  /** Makes the host resolve to these addresses alone; with none, it does not resolve. */
  public Site pointAt(String... addresses) {
    web.point(host, addresses);
    return this;
  }

  public Site presentCertificateFor(String otherHost) {
    web.certificates().present(host, otherHost, web.authority());
    return this;
  }

  public Site presentUntrustedCertificate() {
    web.certificates().present(host, host, CertificateAuthority.generate());
    return this;
  }

  /** The latest requests, oldest first. */
  public List<Visit> visits() {
    return List.copyOf(visits);
  }

  public List<Visit> visits(String path) {
    return visits.stream().filter(visit -> visit.path().equals(path)).toList();
  }

  void answer(HttpServerRequest request) {
    var path = Objects.requireNonNullElse(request.path(), "");
    var visit = new Visit(request.method().name(), path, request.headers());
    while (!visits.offer(visit)) {
      visits.poll();
    }
    var handler = handlers.get(path);
    if (handler == null) {
      request.response().setStatusCode(404).end();
    } else {
      handler.handle(request);
    }
  }

  private void drip(HttpServerResponse response, byte[] body, int sent, Duration pause) {
    if (sent == body.length) {
      response.end();
    } else if (!response.closed()) {
      response.write(Buffer.buffer().appendByte(body[sent]));
      web.vertx().setTimer(pause.toMillis(), _ -> drip(response, body, sent + 1, pause));
    }
  }

  private void flood(HttpServerResponse response) {
    response
        .write(" ".repeat(16 * 1024))
        .onSuccess(_ -> web.vertx().runOnContext(_ -> flood(response)));
  }
}
