package io.muster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import io.muster.embedded.Loopback;
import io.muster.local.gateway.Route;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Checkout.Outcome;
import io.muster.system.harness.Programs;
import io.muster.system.harness.Stack;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ComposeIT {
  private final Path folder = Scratch.folder("compose").resolve("compose");

  @BeforeEach
  void copyWithoutAnyonesPasswords() throws IOException {
    var original = Checkout.ROOT.resolve("deploy/compose");
    Checkout.run(new ProcessBuilder("cp", "-R", original.toString(), folder.toString()));
    Files.deleteIfExists(folder.resolve(".env"));
  }

  @Test
  void thereAreNoDefaultPasswords() {
    assertThat(validate().err()).contains("Run ./make-env first.");
  }

  @Test
  void theFileIsValidAndOpensOnlyLoopback() {
    var services = project().path("services");

    assertThat(services.findValuesAsText("host_ip")).containsExactly("127.0.0.1", "127.0.0.1");
    assertThat(services.findValues("published")).filteredOn(JsonNode::isTextual).hasSize(2);
    assertThat(services.findParents("source"))
        .filteredOn(mount -> mount.path("type").asText().equals("bind"))
        .hasSize(3)
        .allSatisfy(mount -> assertThat(Path.of(mount.path("source").asText())).exists());
  }

  @Test
  void onlyTheCrawlerHasAWayOut() {
    var project = project();

    assertThat(Stack.SERVICES)
        .filteredOn(service ->
            names(project.at("/services/" + service + "/networks"))
                .anyMatch(name -> !project.at("/networks/" + name + "/internal").asBoolean()))
        .containsExactly("crawler");
  }

  @Test
  void itsImagesAndSettingsAreThoseOfTheChart() throws IOException {
    var services = project().path("services");
    var chart = Chart.example();

    for (var service : Stack.SERVICES) {
      var container = chart.podSpec(service).at("/containers/0");
      var known = new HashSet<>(container.path("env").findValuesAsText("name"));
      Stream.concat(
              Settings.ALL.keySet().stream(),
              chart.settings(service).stringPropertyNames().stream())
          .forEach(key -> known.add(Settings.asVariable(key)));

      assertThat(names(services.at("/" + service + "/environment"))).isNotEmpty().isSubsetOf(known);
      assertThat(container.path("image").asText())
          .endsWith("/" + services.at("/" + service + "/image").asText());
    }
  }

  @Test
  void traefikRoutesAsTheRouteTableSays() throws IOException {
    var routes = folder.resolve("traefik/routes.yaml");
    var rules = Files.readString(routes);
    for (var service : List.of("registry", "search")) {
      rules = rules.replace(service + ":8080", Loopback.HOST + ":" + serverThatSays(service));
    }
    Files.writeString(routes, rules);

    try (var traefik = Traefik.start(Map.of(), "--providers.file.filename=" + routes)) {
      var caller = new Caller("http://localhost:" + traefik.port());
      traefik.daemon().await(() -> caller.get("/").status() == 200);

      for (var row : Route.TABLE) {
        for (var end : List.of("", "/x", "x", ";x")) {
          var path = row.path() + end;
          var reply = caller.get(path);
          assertThat(reply.status() == 404 ? null : reply.text())
              .as(path)
              .isEqualTo(Route.of(path).service());
        }
      }
    }
  }

  private static int serverThatSays(String name) throws IOException {
    var server = HttpServer.create(new InetSocketAddress(Loopback.ADDRESS, 0), 0);
    server.createContext("/", HttpHandlers.of(200, new Headers(), name));
    server.start();
    Scratch.<AutoCloseable>closeAtExit(() -> server.stop(0));
    return server.getAddress().getPort();
  }

  private JsonNode project() {
    Checkout.run(new ProcessBuilder(folder.resolve("make-env").toString()));
    var outcome = validate();
    assertThat(outcome.err()).isEmpty();
    return Yaml.documents(outcome.out()).getFirst();
  }

  private Outcome validate() {
    var compose = new ProcessBuilder(Programs.require("docker-compose").toString(), "config");
    compose.environment().keySet().retainAll(List.of("PATH", "HOME"));
    return Checkout.run(compose.directory(folder.toFile()));
  }

  private static Stream<String> names(JsonNode object) {
    return object.propertyStream().map(Map.Entry::getKey);
  }
}
