package io.muster.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Someone else's server, on loopback: another AREG registry, or an OIDC provider. */
final class StubServer implements AutoCloseable {
  record Request(String path, String authorization, String body) {}

  /** The body is written with single quotes. */
  record Answer(int status, String body) {}

  final List<Request> requests = new CopyOnWriteArrayList<>();

  private final Map<String, List<Answer>> answers = new ConcurrentHashMap<>();
  private final Map<String, AtomicInteger> turns = new ConcurrentHashMap<>();
  private final HttpServer server;

  StubServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext(
        "/",
        exchange -> {
          var path = exchange.getRequestURI().getPath();
          var body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
          requests.add(
              new Request(path, exchange.getRequestHeaders().getFirst("Authorization"), body));
          var all = answers.getOrDefault(path, List.of(new Answer(404, "")));
          int turn = turns.computeIfAbsent(path, _ -> new AtomicInteger()).getAndIncrement();
          var answer = all.get(Math.min(turn, all.size() - 1));
          if (answer.status() == 429) {
            exchange.getResponseHeaders().add("Retry-After", "1");
          }
          exchange.sendResponseHeaders(answer.status(), 0);
          exchange.getResponseBody().write(answer.body().replace('\'', '"').getBytes(UTF_8));
          exchange.close();
        });
    server.start();
  }

  String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  void answer(String path, String body) {
    answer(path, new Answer(200, body));
  }

  /** In turn, and then the last one again and again. */
  void answer(String path, Answer... inTurn) {
    answers.put(path, List.of(inTurn));
    turns.remove(path);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
