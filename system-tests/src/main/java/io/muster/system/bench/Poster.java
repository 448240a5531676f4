package io.muster.system.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.system.harness.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/**
 * Sends a write load's requests. It takes a fraction of the CPU of the tests' own client, and the
 * load shares its cores with what it measures.
 */
public record Poster(String server, String token) {
  static {
    System.setProperty("http.maxConnections", Integer.toString(WriteLoad.CROWD));
  }

  public static Poster toRegistryOf(Stack stack) {
    return new Poster(stack.url("registry"), stack.admin().token());
  }

  /** Returns the answer, or throws unless it has this status. An empty body is left out. */
  public String send(String method, String path, byte[] json, int status) {
    try {
      var call =
          (HttpURLConnection) URI.create(server + path).toURL().openConnection(Proxy.NO_PROXY);
      call.setRequestMethod(method);
      call.setRequestProperty("Authorization", "Bearer " + token);
      if (json.length > 0) {
        call.setRequestProperty("Content-Type", "application/json");
        call.setDoOutput(true);
        call.getOutputStream().write(json);
      }
      try (var answer =
          call.getResponseCode() < 400 ? call.getInputStream() : call.getErrorStream()) {
        var text = new String(answer.readAllBytes(), UTF_8);
        if (call.getResponseCode() != status) {
          throw new IllegalStateException(path + " gave " + call.getResponseCode() + " " + text);
        }
        return text;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
