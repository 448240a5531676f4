package io.muster.local.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.embedded.Loopback;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GatewayTest {
  private static final Vertx VERTX = Vertx.vertx();
  private static final int PORT = Loopback.freePort();
  private static final int PORT_WITHOUT_SERVICES = Loopback.freePort();
  private static final CompletableFuture<Boolean> streamClosed = new CompletableFuture<>();

  @BeforeAll
  static void start() throws IOException {
    new Gateway(VERTX, Map.of("registry", echo("registry"), "search", echo("search")))
        .listen(new HttpServerOptions(), PORT);
    new Gateway(VERTX, Map.of("registry", Loopback.freePort(), "search", Loopback.freePort()))
        .listen(new HttpServerOptions(), PORT_WITHOUT_SERVICES);
  }

  @AfterAll
  static void stop() {
    VERTX.close();
  }

  @ParameterizedTest
  @CsvSource({
    "/v1/directory/agents?q=a%20b, search",
    "/v1/directory/stats, search",
    "/v1/search, search",
    "/v1/directory/agents/7, registry",
    "/v1/entries, registry",
    "/account, registry",
    "/account/keys, registry",
    "/.well-known/agent-card.json, registry",
    "/.well-known/jwks.json, registry",
    "/.well-known/ard.json, search",
    "/accounting, search",
    "/quotes, search",
    "/, search"
  })
  void eachPathGoesToItsService(String path, String service) throws IOException {
    assertThat(get(PORT, path, "")).contains("\r\n\r\n" + service + " " + path + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/q",
        "/q/metrics",
        "/q?x",
        "//q/metrics",
        "/./q/metrics",
        "/v1/../q/metrics",
        "/v1/%2e%2E/q/metrics",
        "/../q/metrics",
        "/%71/metrics",
        "/q;a=b/metrics",
        "q/metrics",
        "http://localhost/q/metrics"
      })
  void healthAndMetricsAreNeverRouted(String path) throws IOException {
    assertThat(get(PORT, path, "")).startsWith("HTTP/1.1 404").contains("\"not_found\"");
  }

  @Test
  void theClientCannotChooseItsForwardedHeaders() throws IOException {
    var claims =
        "X-Forwarded-For: 192.0.2.1\r\nx-forwarded-port: 1\r\nForwarded: for=192.0.2.1\r\n";

    assertThat(get(PORT, "/", claims))
        .contains("X-Forwarded-For=127.0.0.1", "X-Forwarded-Proto=http", "X-Forwarded-Host=muster")
        .doesNotContain("192.0.2.1", "x-forwarded-port");
  }

  @Test
  void aServiceThatIsDownGivesEachApisOwnError() throws IOException {
    assertThat(get(PORT_WITHOUT_SERVICES, "/v1/resolve", ""))
        .contains("503", "Retry-After", "application/areg+json", "{\"error\":\"unavailable\"");
    assertThat(get(PORT_WITHOUT_SERVICES, "/v1/directory/agents", ""))
        .contains("503", "application/json", "{\"error\":{\"code\":\"unavailable\"");
  }

  @Test
  void malformedRequestsAreRefusedWithTheirCause() throws IOException {
    assertThat(get(PORT, "/%zz", "")).contains(" 400 ", "bad_request");
    assertThat(get(PORT, "/" + "a".repeat(5000), "")).contains(" 414 ", "uri_too_long");
    assertThat(get(PORT, "/v1/entries", "A: " + "a".repeat(17_000) + "\r\n"))
        .contains(" 431 ", "{\"error\":\"headers_too_large\"");
  }

  @Test
  void bodiesPassWholeAndARefusedOneSpoilsNoLaterRequest() throws Exception {
    var body = "x".repeat(3_000_000);
    try (var client = HttpClient.newHttpClient()) {
      for (int round = 0; round < 3; round++) {
        assertThat(client.send(post("/refuse", body), BodyHandlers.ofString()).statusCode())
            .isEqualTo(413);
        assertThat(client.send(post("/", body), BodyHandlers.ofString()).body().endsWith(body))
            .isTrue();
      }
    }
  }

  @Test
  void eventsArriveAsTheyHappenAndLeavingEndsTheStream() throws Exception {
    try (var socket = send(PORT, "/stream", "")) {
      var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).lines();

      assertThat(lines.anyMatch("data: first"::equals)).isTrue();
    }
    assertThat(streamClosed.get()).isTrue();
  }

  private static HttpRequest post(String path, String body) {
    var uri = URI.create("http://127.0.0.1:" + PORT + path);
    return HttpRequest.newBuilder(uri).POST(BodyPublishers.ofString(body)).build();
  }

  private static String get(int port, String target, String headers) throws IOException {
    try (var socket = send(port, target, headers)) {
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static Socket send(int port, String target, String headers) throws IOException {
    var socket = new Socket(Loopback.ADDRESS, port);
    var request =
        "GET %s HTTP/1.1\r\nHost: muster\r\nConnection: close\r\n%s\r\n".formatted(target, headers);
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  private static int echo(String name) {
    var server = VERTX.createHttpServer().requestHandler(request -> answer(name, request));
    var listening = server.listen(0, Loopback.HOST).toCompletionStage().toCompletableFuture();
    return listening.join().actualPort();
  }

  private static void answer(String name, HttpServerRequest request) {
    var response = request.response();
    switch (request.path()) {
      case "/refuse" -> response.setStatusCode(413).end();
      case "/stream" ->
          response
              .closeHandler(_ -> streamClosed.complete(true))
              .setChunked(true)
              .write("data: first\n\n");
      default ->
          request
              .body()
              .onSuccess(body ->
                  response.end(name + " " + request.uri() + "\n" + request.headers() + body));
    }
  }
}
