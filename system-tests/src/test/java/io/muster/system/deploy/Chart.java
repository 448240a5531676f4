package io.muster.system.deploy;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Checkout.Outcome;
import io.muster.system.harness.Programs;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** The chart as Helm renders it, for a release named muster. */
record Chart(List<JsonNode> resources) {
  static final Path FOLDER = Checkout.ROOT.resolve("deploy/helm/muster");
  static final String EXAMPLE = "--values=" + FOLDER.resolve("ci/example-values.yaml");

  static Outcome helm(String... arguments) {
    var command = new ArrayList<>(List.of(Programs.require("helm").toString()));
    command.addAll(List.of(arguments));
    return Checkout.run(new ProcessBuilder(command));
  }

  static Outcome template(String... options) {
    var start = Stream.of("template", "muster", FOLDER.toString());
    return helm(Stream.concat(start, Stream.of(options)).toArray(String[]::new));
  }

  /** The example values, changed by these options. */
  static Chart example(String... options) {
    var outcome =
        template(Stream.concat(Stream.of(EXAMPLE), Stream.of(options)).toArray(String[]::new));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return new Chart(Yaml.documents(outcome.out()));
  }

  List<JsonNode> all(String kind) {
    return resources.stream().filter(found -> found.path("kind").asText().equals(kind)).toList();
  }

  JsonNode named(String kind, String name) {
    return all(kind).stream()
        .filter(found -> found.at("/metadata/name").asText().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("The chart has no " + kind + " " + name));
  }

  JsonNode podSpec(String service) {
    return named("Deployment", "muster-" + service).at("/spec/template/spec");
  }

  Properties settings(String service) throws IOException {
    var text = named("ConfigMap", "muster-" + service).at("/data/application.properties").asText();
    var settings = new Properties();
    settings.load(new StringReader(text));
    return settings;
  }

  String manifests() {
    return resources.stream().map(JsonNode::toString).collect(joining("\n"));
  }
}
