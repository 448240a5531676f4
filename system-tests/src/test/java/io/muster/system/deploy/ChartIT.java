package io.muster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.local.gateway.Route;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Stack;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Helm makes of the chart, with no cluster. */
class ChartIT {
  @Test
  void theChartPassesStrictLint() {
    var outcome = Chart.helm("lint", "--strict", Chart.FOLDER.toString(), Chart.EXAMPLE);

    assertThat(outcome.status()).as(outcome.out()).isZero();
  }

  @Test
  void theChartHasTheProjectsVersion() throws IOException {
    var chart = Yaml.documents(Files.readString(Chart.FOLDER.resolve("Chart.yaml"))).getFirst();

    assertThat(Files.readString(Checkout.ROOT.resolve("pom.xml")))
        .containsPattern(
            "\n  <version>\\Q" + chart.path("appVersion").asText() + "\\E(-SNAPSHOT)?</version>");
  }

  @Test
  void theValuesInTheDocsAreComplete() throws IOException {
    var page = Files.readString(Checkout.ROOT.resolve("docs/kubernetes.md"));
    var blocks = Pattern.compile("(?s)```yaml\n(.*?)```").matcher(page).results().toList();
    var options = new ArrayList<String>();

    assertThat(blocks).isNotEmpty();
    for (var block : blocks) {
      var file = Files.writeString(Scratch.folder("values").resolve("values.yaml"), block.group(1));
      options.add("--values=" + file);
      assertThat(Chart.template(options.toArray(String[]::new)).err()).isEmpty();
    }
  }

  @Test
  void withNoValuesItNamesEveryMissingOneAtOnce() {
    var outcome = Chart.template();

    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err().lines().filter(line -> line.startsWith("Set ")))
        .allMatch(line -> line.endsWith("."))
        .map(line -> line.split(" ", -1)[1])
        .containsExactlyInAnyOrder(
            "host",
            "trustedProxies",
            "image.prefix",
            "oidc.issuer",
            "kafka.bootstrapServers",
            "kafka.jaasSecret.name",
            "registry.database.host",
            "registry.database.secret.name",
            "crawler.database.host",
            "crawler.database.secret.name",
            "route.parentRefs",
            "networkPolicy.gateway",
            "networkPolicy.egress.kafka.to",
            "networkPolicy.egress.issuers.to",
            "networkPolicy.egress.registryDatabase.to",
            "networkPolicy.egress.crawlerDatabase.to");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          route.kind="Ingress"                     | Set route.tlsSecret
          route.parentRefs=[{"name":"public"}]     | Set route.parentRefs[0].sectionName
          networkPolicy.monitoring=[]              | Set networkPolicy.monitoring
          networkPolicy.egress.kubernetesApi.to=[] | Set networkPolicy.egress.kubernetesApi.to
          networkPolicy.egress.web.to=[]           | Set networkPolicy.egress.web.to
          networkPolicy.gateway=[{}]               | /networkPolicy/gateway/0
          oidc.issuers.open={"url":"https://a.example"} | requiredClaims
          host="https://agents.example.com"        | /host
          registry.replcas=3                       | replcas
          kafka.password="secret"                  | password
          crawler.database={"host":"registry-db-rw.muster.svc","name":"registry"} | another database
          """)
  void anUnsafeOrMistakenValueIsRefused(String value, String complaint) {
    var outcome = Chart.template(Chart.EXAMPLE, "--set-json=" + value);

    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains(complaint);
  }

  @Test
  void aServicesOwnValuesAndSettingsOverrideTheShared() throws IOException {
    var chart =
        Chart.example(
            "--set=search.disruptionBudget.enabled=false,defaults.replicas=3,verifier.replicas=0",
            "--set-json=defaults.settings={\"quarkus.shutdown.timeout\":\"1s\",\"a b:c\":\"d\\\\e\\nf=g\"}");

    assertThat(chart.all("PodDisruptionBudget")).hasSize(3);
    assertThat(chart.all("Deployment"))
        .map(deployment -> deployment.at("/spec/replicas").asText("autoscaled"))
        .containsExactly("3", "3", "0", "autoscaled");
    assertThat(chart.settings("registry"))
        .containsEntry("quarkus.shutdown.timeout", "1s")
        .containsEntry("a b:c", "d\\e\nf=g")
        .containsEntry("muster.registry.anonymous-listings-per-domain", "1000000");
  }

  @Test
  void onlyAServiceThatTalksToTheClusterGetsItsToken() {
    var discovering = Chart.example("--set=oidc.issuers.pods.thisCluster=false");

    assertThat(Stack.SERVICES)
        .filteredOn(
            id -> discovering.podSpec(id).path("automountServiceAccountToken").asBoolean(true))
        .containsExactly("registry");
  }

  @Test
  void theHttpRouteAndTheIngressAreTheRouteTable() {
    var rules = Chart.example().named("HTTPRoute", "muster").at("/spec/rules");
    var paths =
        Chart.example("--set=route.kind=Ingress,route.tlsSecret=tls")
            .named("Ingress", "muster")
            .at("/spec/rules/0/http/paths");
    // AREG's rows only tell the local gateway which errors to give, and /v1 covers them.
    var table =
        Route.TABLE.stream()
            .filter(row -> row.service() != null && !row.areg())
            .map(row -> (row.match() + " " + row.path() + " muster-" + row.service()))
            .toList();

    assertThat(rows(rules, "/matches/0/path/type", "/matches/0/path/value", "/backendRefs/0/name"))
        .isEqualTo(table);
    assertThat(rows(paths, "/pathType", "/path", "/backend/service/name")).isEqualTo(table);
  }

  private static List<String> rows(JsonNode rules, String match, String path, String service) {
    return rules
        .valueStream()
        .map(rule ->
            String.join(
                " ",
                rule.at(match).asText().equals("Exact") ? "EXACT" : "PREFIX",
                rule.at(path).asText(),
                rule.at(service).asText()))
        .toList();
  }
}
