package io.muster.system.deploy;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "Each service needs a loopback address of its own")
class InstallationIT {
  private static Installation muster;

  @BeforeAll
  static void install() throws Exception {
    muster = new Installation();
  }

  @AfterAll
  static void uninstall() {
    if (muster != null) {
      muster.close();
    }
  }

  @Test
  void aCardAndAnEntryPassThroughAllFourServices() {
    var alice = muster.user("alice");
    var agent = new TestAgent("ledger", muster.web.site("ledger"));

    alice.list(agent.serveSigned(agent.card()));
    var listing = alice.awaitIndexed(agent.cardUrl());
    alice.publish(agent.version("1.0.0"));

    assertThat(alice.resolve(agent).agentVersion()).isEqualTo("1.0.0");
    // Search asks the registry for this page's content.
    assertThat(alice.get("/agents/" + listing.id()).expect(200).text()).contains("ledger");
    assertThat(alice.get("/openapi.json").expect(200).text()).contains("/v1/entries");
  }

  @ParameterizedTest
  @FieldSource("io.muster.system.harness.Stack#SERVICES")
  void everyRenderedSettingExists(String service) throws IOException {
    assertThat(muster.pods.get(service).log())
        .contains("\"level\":\"INFO\"")
        .doesNotContain("Unrecognized configuration key", "deprecated");
    assertThat(muster.chart.settings(service).stringPropertyNames())
        .allMatch(key ->
            key.startsWith("quarkus.")
                || Settings.has(key)
                || AdminClientConfig.configNames().contains(key.replaceFirst("^kafka\\.", "")));
  }

  @Test
  void noServiceWritesIntoItsImage() {
    assertThat(muster.pods.values())
        .allSatisfy(pod -> assertThat(pod.workingFolder()).isEmptyDirectory());
  }

  @Test
  void topicsAreMadeUnderThePrefixWithTheirRetention() throws Exception {
    assertThat(muster.kafka.admin().listTopics().names().get())
        .allMatch(name -> name.startsWith("muster."));
    assertThat(setting("catalog", "cleanup.policy")).isEqualTo("compact");
    assertThat(setting("crawl-fetched", "cleanup.policy")).isEqualTo("delete");
    assertThat(retention("crawl-fetched")).hasDays(1);
    assertThat(retention("call-fetched")).hasMinutes(5);
    assertThat(retention("dead-letters")).hasDays(14);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/q/metrics",
        "/q/health",
        "/q/openapi",
        "/%71/metrics",
        "//q/metrics",
        "/assets/../q/metrics",
        "/v1/%2e%2e/q/metrics"
      })
  void healthAndMetricsAreNotServedThroughTheIngress(String path) {
    muster.user("alice").get(path).expect(404);
  }

  @Test
  void prometheusStillGetsMetricsFromEveryPod() {
    var path = muster.chart.named("ServiceMonitor", "muster").at("/spec/endpoints/0/path").asText();

    for (var service : Stack.SERVICES) {
      var metrics = new Caller(muster.pods.get(service).url()).get(path).expect(200);
      assertThat(metrics.text()).contains("jvm_memory_used_bytes");
    }
  }

  @Test
  void plainHttpIsNotRouted() {
    var plain = muster.user("alice").at("http://localhost:" + muster.traefik.port());

    plain.get("/v1/directory/stats").expect(404);
  }

  @Test
  void furtherIssuersAdmitOnlyTheirRequiredClaims() {
    muster.anyone().get("/v1/directory/stats").expect(401);
    muster.ciJobOf("example").get("/v1/directory/stats").expect(200);
    muster.ciJobOf("stranger").get("/v1/directory/stats").expect(401);
    podIn("billing").get("/v1/directory/stats").expect(200);
    podIn("default").get("/v1/directory/stats").expect(401);
  }

  @Test
  void aRegistryWithoutAnIssuerRefusesToStart() throws IOException {
    var noIssuer = "--set=registry.settings.quarkus\\.oidc\\.auth-server-url=";
    try (var registry = muster.registryWith(noIssuer)) {
      eventually().until(() -> !registry.isAlive());

      assertThat(registry.log()).contains("quarkus.oidc.auth-server-url");
    }
  }

  @Test
  void theDatabaseCanBeEncryptedWithoutAnAuthority() throws IOException {
    var unverified = "--set=registry.database.sslMode=require,registry.database.caSecret.name=";
    try (var registry = muster.registryWith(unverified)) {
      registry.awaitProbes();

      muster.user("alice").at(registry.url()).get("/v1/entries").expect(200);
    }
  }

  private static Caller podIn(String namespace) {
    muster.api.kubectl("create", "serviceaccount", "agent", "-n", namespace);
    var token =
        muster.api.kubectl("create", "token", "agent", "--audience=muster", "-n", namespace);
    return muster.anyone().withToken(token.strip());
  }

  private static Duration retention(String topic) throws Exception {
    return Duration.ofMillis(Long.parseLong(setting(topic, "retention.ms")));
  }

  private static String setting(String topic, String name) throws Exception {
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, "muster." + topic);
    var described = muster.kafka.admin().describeConfigs(List.of(resource)).all().get();
    return described.get(resource).get(name).value();
  }
}
