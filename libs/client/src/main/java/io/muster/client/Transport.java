package io.muster.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.muster.api.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sends one caller's requests to one server, and turns error bodies into exceptions. */
record Transport(HttpClient http, URI server, Map<String, String> headers) {

  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final int MAX_RESPONSE_BYTES = 32 * 1024 * 1024;

  Transport with(String header, String value) {
    var extended = new HashMap<>(headers);
    extended.put(header, value);
    return new Transport(http, server, Map.copyOf(extended));
  }

  static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  static String query(Map<String, List<String>> parameters) {
    return parameters.entrySet().stream()
        .flatMap(p -> p.getValue().stream().map(value -> encode(p.getKey()) + "=" + encode(value)))
        .collect(joining("&", "?", ""));
  }

  byte[] get(String path) {
    return exchange(request(path).GET());
  }

  <T> T get(String path, Class<T> type) {
    return parse(get(path), type);
  }

  void call(String method, String path) {
    exchange(request(path).method(method, BodyPublishers.noBody()));
  }

  <T> T send(String method, String path, String mediaType, Object body, Class<T> type) {
    var request =
        request(path)
            .header("Content-Type", mediaType)
            .method(method, BodyPublishers.ofByteArray(Json.write(body)));
    return parse(exchange(request), type);
  }

  private HttpRequest.Builder request(String path) {
    var base = server.toString().replaceFirst("/+$", "");
    var request = HttpRequest.newBuilder(URI.create(base + path)).timeout(TIMEOUT);
    headers.forEach(request::header);
    return request;
  }

  private byte[] exchange(HttpRequest.Builder request) {
    try {
      var response =
          http.send(
              request.build(),
              BodyHandlers.limiting(BodyHandlers.ofByteArray(), MAX_RESPONSE_BYTES));
      if (response.statusCode() / 100 != 2) {
        throw refusal(response);
      }
      return response.body();
    } catch (IOException e) {
      var cause = e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage();
      throw new UnreachableException("No answer from " + server + ": " + cause, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnreachableException("Interrupted while waiting for " + server, e);
    }
  }

  private <T> T parse(byte[] body, Class<T> type) {
    try {
      return Json.read(body, type);
    } catch (UncheckedIOException e) {
      throw new UnreachableException(server + " answered, but not as a registry does", e);
    }
  }

  private static RefusedException refusal(HttpResponse<byte[]> response) {
    var body = errorBody(response.body());
    var error = body.path("error");
    var directoryShape = error.isObject();
    var code = directoryShape ? error.path("code") : error;
    var message = directoryShape ? error.path("message") : body.path("detail");
    var retryAfter =
        response
            .headers()
            .firstValue("Retry-After")
            .filter(value -> value.matches("[0-9]{1,9}"))
            .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)));
    return new RefusedException(
        response.statusCode(),
        code.asText("http_error"),
        message.asText("The server answered " + response.statusCode() + "."),
        body.path("yank_reason").textValue(),
        retryAfter.orElse(null));
  }

  // A proxy on the way may answer with a page of its own.
  private static JsonNode errorBody(byte[] body) {
    try {
      return Json.MAPPER.readTree(body);
    } catch (IOException e) {
      return MissingNode.getInstance();
    }
  }
}
