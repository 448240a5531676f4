package io.muster.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import java.net.http.HttpHeaders;
import org.jspecify.annotations.Nullable;

/** An HTTP answer, as it came. */
public record Reply(String request, int status, HttpHeaders headers, byte[] body) {
  /** Fails, showing the body, unless the status is this one. */
  public Reply expect(int expected) {
    if (status != expected) {
      throw new AssertionError("Expected " + expected + ", but " + this);
    }
    return this;
  }

  public @Nullable String header(String name) {
    return headers.firstValue(name).orElse(null);
  }

  public String text() {
    return new String(body, UTF_8);
  }

  public JsonNode json() {
    return as(JsonNode.class);
  }

  /** The text at a JSON Pointer, or "" if there is none. */
  public String at(String pointer) {
    return json().at(pointer).asText();
  }

  public <T> T as(Class<T> type) {
    return Json.read(body, type);
  }

  /** The code of an error, in either API's shape. */
  public String errorCode() {
    return json().path("error").isObject() ? at("/error/code") : at("/error");
  }

  @Override
  public String toString() {
    return request + " gave " + status + " " + text();
  }
}
