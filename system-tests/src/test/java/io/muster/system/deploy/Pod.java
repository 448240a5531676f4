package io.muster.system.deploy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.embedded.Jvm;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Daemon;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/**
 * A service's jar, given just the environment and the files of its rendered pod. A scratch folder
 * stands for the container's root, and a loopback address of its own for the pod's.
 */
final class Pod implements AutoCloseable {
  private static final String ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
  private static final String MOUNTED = "(?=/etc/muster/|/var/lib/muster/|" + ACCOUNT + ")";

  /**
   * What the cluster would supply.
   *
   * @param secrets by "name/key"
   * @param hosts the only names that the JDK will resolve, as in /etc/hosts
   */
  record Surroundings(Map<String, String> secrets, Path hosts) {
    String secret(JsonNode name, JsonNode key) {
      var id = name.asText() + "/" + key.asText();
      return requireNonNull(secrets.get(id), "No Secret has " + id);
    }
  }

  private final Path root = Scratch.folder("pod");
  private final JsonNode container;
  private final String address;
  private final Daemon process;

  Pod(Chart chart, String service, String address, Surroundings cluster) throws IOException {
    this.address = address;
    var spec = chart.podSpec(service);
    container = spec.at("/containers/0");
    var jar = Checkout.ROOT.resolve(service + "-service/target/quarkus-app/quarkus-run.jar");
    var hosts = "-Djdk.net.hosts.file=" + cluster.hosts();
    var command =
        Jvm.command(root, List.of("-XX:TieredStopAtLevel=1", hosts, "-jar", jar.toString()));

    command.directory(folder("/app").toFile());

    var environment = command.environment();
    environment.clear();
    environment.put("QUARKUS_HTTP_HOST", address);
    for (var variable : container.path("env")) {
      var secret = variable.at("/valueFrom/secretKeyRef");
      environment.put(
          variable.path("name").asText(),
          secret.isMissingNode()
              ? relocated(variable.path("value").asText())
              : cluster.secret(secret.path("name"), secret.path("key")));
    }
    for (var mount : container.path("volumeMounts")) {
      var volume =
          spec.path("volumes")
              .valueStream()
              .filter(found -> found.path("name").equals(mount.path("name")));
      mount(volume.findFirst().orElseThrow(), mount.path("mountPath").asText(), chart, cluster);
    }
    if (spec.path("automountServiceAccountToken").asBoolean()) {
      var api = Cluster.api();
      var account = chart.named("ServiceAccount", spec.path("serviceAccountName").asText());
      var token =
          api.token(
              account.at("/metadata/namespace").asText(), account.at("/metadata/name").asText());
      Files.writeString(folder(ACCOUNT).resolve("token"), token);
      Files.copy(api.caFile(), folder(ACCOUNT).resolve("ca.crt"));
      environment.put("KUBECONFIG", api.kubeconfig(token).toString());
    }
    process = Daemon.start(command, root.resolve("log"));
  }

  void awaitProbes() {
    for (var probe : List.of("startupProbe", "livenessProbe", "readinessProbe")) {
      var path = container.at("/" + probe + "/httpGet/path").asText();
      process.await(() -> new Caller(url()).get(path).status() == 200);
    }
  }

  String url() {
    return "http://" + address + ":" + container.at("/ports/0/containerPort").asInt();
  }

  /** It is read-only in a real pod. */
  Path workingFolder() {
    return root.resolve("app");
  }

  String log() {
    return process.launch().output();
  }

  boolean isAlive() {
    return process.launch().process().isAlive();
  }

  @Override
  public void close() {
    process.close();
  }

  private void mount(JsonNode volume, String path, Chart chart, Surroundings cluster)
      throws IOException {
    var folder = folder(path);
    if (volume.has("configMap")) {
      var files = chart.named("ConfigMap", volume.at("/configMap/name").asText()).path("data");
      for (var file : files.properties()) {
        Files.writeString(folder.resolve(file.getKey()), relocated(file.getValue().asText()));
      }
    }
    for (var secret : volume.at("/projected/sources").findValues("secret")) {
      for (var item : secret.path("items")) {
        Files.writeString(
            folder.resolve(item.path("path").asText()),
            cluster.secret(secret.path("name"), item.path("key")));
      }
    }
  }

  private Path folder(String path) throws IOException {
    return Files.createDirectories(Path.of(root + path));
  }

  private String relocated(String text) {
    return text.replaceAll(MOUNTED, Matcher.quoteReplacement(root.toString()));
  }
}
