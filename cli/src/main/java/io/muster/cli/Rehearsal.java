package io.muster.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import io.muster.cli.terminal.Environment;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** Runs typical commands on scratch files, so that the JVM can cache the classes that they load. */
public final class Rehearsal {
  private static final String CARD =
      """
      {"name": "Rehearsal", "url": "https://agent.example/a2a", "skills": [{"id": "a"}],
       "securitySchemes": {"s": {"type": "apiKey"}}, "security": [{"s": []}]}
      """;
  private static final String PAGE =
      """
      {"total": 1, "agents": [{"id": "00000000-0000-0000-0000-000000000000", "name": "Rehearsal",
       "card_url": "https://agent.example", "description": "", "status": "active", "traits": [],
       "skills": [], "created_at": "2000-01-01T00:00:00Z", "updated_at": "2000-01-01T00:00:00Z"}]}
      """;
  private static final List<String> COMMANDS =
      List.of(
          "--help",
          "keygen --alg EdDSA",
          "sign card.json --embed-key",
          "check card.json",
          "keygen --force",
          "sign card.json --jku https://agent.example/jwks.json",
          "verify card.json --jwks jwks.json --json",
          "search rehearsal",
          "search rehearsal --json",
          "check agent.example",
          "submit agent.example");

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    var folder = Files.createTempDirectory("muster");
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    try {
      server.createContext(
          "/v1/directory/agents",
          exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(PAGE.getBytes(UTF_8));
            exchange.close();
          });
      server.start();
      Files.writeString(folder.resolve("card.json"), CARD);
      var variables =
          Map.of(
              "MUSTER_SERVER",
              "http://localhost:" + server.getAddress().getPort(),
              "XDG_CONFIG_HOME",
              folder.toString());
      var environment =
          new Environment(
              System.in, System.out, System.err, variables, folder, Clock.systemUTC(), false);
      COMMANDS.forEach(command -> Muster.run(environment, command.split(" ", -1)));
    } finally {
      server.stop(0);
      try (var files = Files.list(folder)) {
        for (var file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }
}
