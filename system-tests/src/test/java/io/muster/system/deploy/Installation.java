package io.muster.system.deploy;

import io.muster.api.Json;
import io.muster.embedded.Loopback;
import io.muster.embedded.issuer.IssuerKey;
import io.muster.system.harness.Caller;
import io.muster.system.harness.KubeApi;
import io.muster.system.harness.Stack;
import io.muster.testing.FakeWeb;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The example values, brought to life on loopback: the four jars on a secured Kafka and PostgreSQL,
 * behind a Traefik that reads the chart's Ingress from the API server.
 */
final class Installation implements AutoCloseable {
  static final String NAMESPACE = "installed";

  final KubeApi api = Cluster.api();
  final FakeWeb web = FakeWeb.shared();
  final SecuredKafka kafka;
  final Chart chart;
  final Map<String, Pod> pods = new HashMap<>();
  final Traefik traefik;

  private final SecuredPostgres postgres;
  private final IssuerKey issuerKey = IssuerKey.generate(Clock.systemUTC());
  private final Map<String, String> secrets = new HashMap<>();
  private final List<String> values = new ArrayList<>();
  private final Pod.Surroundings surroundings;

  Installation() throws Exception {
    kafka = new SecuredKafka();
    postgres = new SecuredPostgres();
    pointAtKafkaAndPostgres();
    pointAtIssuersAndTheFakeWeb();
    chart = chartWith();
    Cluster.restrictedNamespace(NAMESPACE);
    api.apply(chart.manifests());

    var hosts = Scratch.folder("hosts").resolve("hosts");
    var registry = address("registry") + " muster-registry." + NAMESPACE + ".svc\n";
    Files.writeString(hosts, registry + Loopback.HOST + " localhost\n");
    surroundings = new Pod.Surroundings(secrets, hosts);
    for (var service : Stack.SERVICES) {
      pods.put(service, new Pod(chart, service, address(service), surroundings));
    }
    traefik = startIngressController();
    pods.values().forEach(Pod::awaitProbes);
    traefik.daemon().await(() -> user("probe").get("/v1/directory/stats").status() == 200);
  }

  Caller anyone() {
    return new Caller("https://localhost:" + traefik.port(), web.authority().clientContext());
  }

  Caller user(String name) {
    var claims = issuerKey.claims(name, List.of()).issuer(issuer("main"));
    return anyone().withToken(issuerKey.sign(claims.build()));
  }

  Caller ciJobOf(String owner) {
    var claims = issuerKey.claims("job", List.of()).issuer(issuer("ci"));
    return anyone().withToken(issuerKey.sign(claims.claim("repository_owner", owner).build()));
  }

  /** One more registry, from the same values but for these. */
  Pod registryWith(String... options) throws IOException {
    return new Pod(chartWith(options), "registry", "127.2.0.99", surroundings);
  }

  @Override
  public void close() {
    traefik.close();
    pods.values().forEach(Pod::close);
    postgres.close();
    kafka.close();
  }

  private Chart chartWith(String... options) {
    return Chart.example(Stream.concat(values.stream(), Stream.of(options)).toArray(String[]::new));
  }

  private void pointAtKafkaAndPostgres() throws Exception {
    set("kafka.bootstrapServers=" + kafka.address(), "kafka.replicationFactor=1");
    secrets.put("muster/sasl.jaas.config", kafka.jaasLine());
    secrets.put("events-cluster-ca-cert/ca.crt", kafka.authority());
    for (var name : List.of("registry", "crawler")) {
      var database = postgres.create(name);
      set(name + ".database.host=" + database.host(), name + ".database.port=" + database.port());
      secrets.put(name + "-db-app/username", database.user());
      secrets.put(name + "-db-app/password", database.password());
      secrets.put(name + "-db-ca/ca.crt", postgres.authority());
    }
  }

  private void pointAtIssuersAndTheFakeWeb() {
    for (var name : List.of("main", "ci")) {
      var discovery = Map.of("issuer", issuer(name), "jwks_uri", issuer(name) + "/keys");
      web.host("localhost")
          .serve("/chart-" + name + "/.well-known/openid-configuration", Json.write(discovery))
          .serve("/chart-" + name + "/keys", issuerKey.publicKeySet());
    }
    secrets.put("company-ca/ca.crt", web.authority().pem());
    values.add("--namespace=" + NAMESPACE);
    set(
        "host=localhost,route.kind=Ingress,route.tlsSecret=tls",
        "trustedProxies={127.0.0.0/8},allowedNetworks={127.0.0.1/32}",
        "oidc.issuer=" + issuer("main"),
        "oidc.issuers.ci.url=" + issuer("ci"),
        "oidc.issuers.pods.url=" + api.url(),
        "telemetry.otlpEndpoint=http://" + Loopback.HOST + ":" + Loopback.freePort(),
        "crawler.settings.muster\\.crawler\\.hosts-file=" + web.hostsFile(),
        "crawler.settings.muster\\.crawler\\.system-dns=false");
  }

  private Traefik startIngressController() throws IOException {
    var identity = web.authority().identify("localhost");
    var secret = Json.MAPPER.createObjectNode().put("apiVersion", "v1").put("kind", "Secret");
    secret.putObject("metadata").put("name", "tls").put("namespace", NAMESPACE);
    secret
        .putObject("stringData")
        .put("tls.crt", identity.certificate())
        .put("tls.key", identity.key());
    api.apply(secret.toString());
    // An EndpointSlice may not hold a loopback address.
    for (var service : List.of("registry", "search")) {
      var patch = "spec: {type: ExternalName, externalName: " + address(service) + "}";
      api.kubectl("patch", "service", "muster-" + service, "-n", NAMESPACE, "--patch=" + patch);
    }
    return Traefik.start(
        Map.of("KUBECONFIG", api.adminKubeconfig().toString()),
        "--providers.kubernetesingress.namespaces=" + NAMESPACE,
        "--providers.kubernetesingress.allowexternalnameservices=true");
  }

  private void set(String... assignments) {
    values.add("--set=" + String.join(",", assignments));
  }

  private String issuer(String name) {
    return web.host("localhost").url("/chart-" + name);
  }

  private static String address(String service) {
    return "127.2.0." + (Stack.SERVICES.indexOf(service) + 1);
  }
}
