package io.muster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import io.muster.embedded.Loopback;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Daemon;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An image on an empty base, so that all it holds is Muster's doing. All four are built alike. */
class ImageIT {
  private final Path image = Scratch.folder("image");
  private final Path root = Scratch.folder("container");

  @Test
  void anImageHoldsOnlyItsServiceAndRunsItWithoutRoot() throws IOException {
    var built = Checkout.run("images", "tar", "search", "-Dimage.base=scratch");
    assertThat(built.status()).as(built.err()).isZero();
    unpack(Path.of(built.out().strip()), image);
    var manifest = json("manifest.json").path(0);
    var config = json(manifest.path("Config").asText()).path("config");
    var layers = new ArrayList<List<String>>();
    manifest.path("Layers").forEach(name -> layers.add(unpack(image.resolve(name.asText()), root)));

    assertThat(config.path("User").asText()).isEqualTo("10001:10001");
    assertThat(layers).filteredOn(files -> files.toString().contains(".jar")).hasSize(2);
    assertThat(layers.getFirst()).noneMatch(file -> file.contains("muster"));
    assertThat(layers.stream().flatMap(List::stream))
        .allMatch(file -> file.matches("app/(.*/|.*\\.jar|quarkus/.*\\.dat|jib-.*)?"))
        .noneMatch(file -> file.matches(".*(muster-(embedded|local|testing)|kafka_2|zonky).*"));

    int port = Loopback.freePort();
    try (var service = Daemon.start(entrypoint(config, port), root.resolve("log"))) {
      var probe = new Caller("http://" + Loopback.HOST + ":" + port);
      service.await(() -> probe.get("/q/health/live").status() == 200);
    }
  }

  private ProcessBuilder entrypoint(JsonNode config, int port) {
    var arguments = new ArrayList<String>();
    config.path("Entrypoint").forEach(argument -> arguments.add(argument.asText()));
    arguments.set(
        0, Path.of(System.getProperty("java.home"), "bin", arguments.getFirst()).toString());
    var command = new ProcessBuilder(arguments);
    command.environment().put("QUARKUS_HTTP_HOST", Loopback.HOST);
    command.environment().put("QUARKUS_HTTP_PORT", Integer.toString(port));
    command.environment().put("KAFKA_BOOTSTRAP_SERVERS", Loopback.HOST + ":" + Loopback.freePort());
    return command.directory(Path.of(root + config.path("WorkingDir").asText()).toFile());
  }

  private JsonNode json(String name) throws IOException {
    return Json.read(Files.readAllBytes(image.resolve(name)), JsonNode.class);
  }

  private static List<String> unpack(Path archive, Path folder) {
    Checkout.run(new ProcessBuilder("tar", "-xf", archive.toString(), "-C", folder.toString()));
    return Checkout.run(new ProcessBuilder("tar", "-tf", archive.toString()))
        .out()
        .lines()
        .toList();
  }
}
