package io.muster.cli.rehearsal;

import io.muster.cli.Muster;
import io.muster.cli.terminal.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Runs typical commands on scratch files, so that the JVM can cache the classes that they load. */
public final class Rehearsal {
  private static final UUID ID = new UUID(0, 0);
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
  private static final List<String> OFFLINE =
      List.of(
          "--help",
          "keygen --alg EdDSA",
          "sign card.json --embed-key",
          "check card.json",
          "keygen --force",
          "sign card.json --jku https://agent.example/jwks.json",
          "verify card.json --jwks jwks.json --json",
          "sign card.json --definition --out card.jws");
  private static final List<String> ONLINE =
      List.of(
          "search rehearsal",
          "search rehearsal --json",
          "resolve " + ID,
          "check agent.example",
          "submit agent.example");

  private Rehearsal() {}

  public static void main(String[] arguments)
      throws IOException, GeneralSecurityException, InterruptedException {
    var folder = Files.createTempDirectory("muster");
    try {
      runIn(folder);
    } finally {
      try (var files = Files.list(folder)) {
        for (var file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }

  /** Returns each command's exit code. The server refuses the last two, to cover errors too. */
  static Map<String, Integer> runIn(Path folder)
      throws IOException, GeneralSecurityException, InterruptedException {
    var exitCodes = new LinkedHashMap<String, Integer>();
    try (var server = new StandInServer(folder)) {
      var variables = Map.of("MUSTER_SERVER", server.url(), "XDG_CONFIG_HOME", folder.toString());
      var environment =
          new Environment(
              System.in, System.out, System.err, variables, folder, Clock.systemUTC(), false);
      Files.writeString(folder.resolve("card.json"), CARD);
      for (var command : OFFLINE) {
        exitCodes.put(command, Muster.run(environment, command.split(" ", -1)));
      }
      publish(folder, server);
      for (var command : ONLINE) {
        var trusting = command + " --trust-ca " + StandInServer.CERTIFICATE;
        exitCodes.put(command, Muster.run(environment, trusting.split(" ", -1)));
      }
    }
    return exitCodes;
  }

  private static void publish(Path folder, StandInServer server) throws IOException {
    for (var file : List.of("card.json", "jwks.json")) {
      server.serve("/" + file, Files.readString(folder.resolve(file)));
    }
    var signature = Files.readString(folder.resolve("card.jws")).strip();
    var entry =
        """
        {"registry_id": "%1$s", "agent_id": "%1$s", "agent_version": "1.0.0", "yanked": false,
         "published_at": "2000-01-01T00:00:00Z", "aaif_url": "%2$s/card.json", "signature": "%3$s",
         "publisher": {"name": "Rehearsal", "url": "%2$s", "public_key_url": "%2$s/jwks.json"}}
        """
            .formatted(ID, server.url(), signature);
    server.serve("/v1/resolve/" + ID, entry);
    server.serve("/v1/directory/agents", PAGE);
  }
}
