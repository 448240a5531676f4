package io.muster.local.gateway;

import io.muster.embedded.Loopback;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.http.impl.HttpUtils;
import io.vertx.core.net.SocketAddress;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;

/** Does on one machine what a cluster's gateway does: ends TLS and routes by path. */
public final class Gateway {
  private static final int MAX_HEADER_BYTES = 16 * 1024;

  private final Map<String, SocketAddress> services = new HashMap<>();
  private final Vertx vertx;
  private final HttpClient client;

  public Gateway(Vertx vertx, Map<String, Integer> servicePorts) {
    this.vertx = vertx;
    servicePorts.forEach((name, port) ->
        services.put(
            name, SocketAddress.inetSocketAddress(new InetSocketAddress(Loopback.ADDRESS, port))));
    // An event stream holds a connection for as long as it lasts, so the pool is large.
    client =
        vertx.createHttpClient(
            new HttpClientOptions().setMaxHeaderSize(2 * MAX_HEADER_BYTES).setMaxChunkSize(65_536),
            new PoolOptions().setHttp1MaxSize(2048).setMaxWaitQueueSize(2048));
  }

  public void listen(HttpServerOptions options, int port) throws IOException {
    options
        .setHttp2ClearTextEnabled(false)
        .setHandle100ContinueAutomatically(true)
        .setMaxHeaderSize(MAX_HEADER_BYTES);
    var server =
        vertx
            .createHttpServer(options)
            .requestHandler(this::route)
            .invalidRequestHandler(Gateway::refuseInvalid)
            // A client that hangs up or distrusts the certificate is not worth a log line.
            .exceptionHandler(_ -> {})
            .connectionHandler(connection -> connection.exceptionHandler(_ -> {}));
    try {
      server.listen(port, Loopback.HOST).toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw new IOException("Port " + port + " cannot be opened: " + e.getCause(), e);
    }
  }

  private void route(HttpServerRequest request) {
    String path;
    try {
      // The services normalise with this same method, so both sides agree on what a path means.
      path = HttpUtils.normalizePath(Objects.requireNonNullElse(request.path(), ""));
    } catch (IllegalArgumentException e) {
      Refusal.MALFORMED.send(request.response(), false);
      return;
    }
    var route = Route.of(path);
    if (route.service() == null) {
      Refusal.NOT_ROUTED.send(request.response(), route.areg());
      return;
    }
    var target =
        new RequestOptions()
            .setServer(services.get(route.service()))
            .setMethod(request.method())
            .setURI(request.query() == null ? path : path + "?" + request.query());
    new Exchange(request, route).relay(client, target);
  }

  private static void refuseInvalid(HttpServerRequest request) {
    var refusal =
        switch (request.decoderResult().cause()) {
          case TooLongHttpLineException _ -> Refusal.URL_TOO_LONG;
          case TooLongHttpHeaderException _ -> Refusal.HEADERS_TOO_LARGE;
          default -> Refusal.MALFORMED;
        };
    var uri = request.uri();
    boolean areg = uri.startsWith("/") && Route.of(uri.split("\\?", 2)[0]).areg();
    refusal.send(request.response().putHeader("Connection", "close"), areg);
    request.connection().close();
  }
}
