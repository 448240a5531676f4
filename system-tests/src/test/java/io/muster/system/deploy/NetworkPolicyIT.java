package io.muster.system.deploy;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Who may talk to whom under the example values. */
class NetworkPolicyIT {
  private static final Map<String, String> PEERS =
      Map.ofEntries(
          Map.entry("\"kube-dns\"", "dns"),
          Map.entry("\"events-kafka\"", "kafka"),
          Map.entry("\"registry-db\"", "registry-db"),
          Map.entry("\"crawler-db\"", "crawler-db"),
          Map.entry("192.0.2.0/24", "issuers"),
          Map.entry("10.0.0.0/28", "kubernetes"),
          Map.entry("\"collector\"", "collector"),
          Map.entry("0.0.0.0/0", "web"),
          Map.entry("2000::/3", "web"),
          Map.entry("10.96.0.0/12", "allowed"),
          Map.entry("\"billing\"", "allowed"),
          Map.entry("\"gateway\"", "gateway"),
          Map.entry("\"prometheus\"", "prometheus"),
          Map.entry("\"registry\"", "registry"),
          Map.entry("\"search\"", "search"));

  private final Chart plain =
      Chart.example(
          "--set=discovery.enabled=false,readsNeedToken=false,monitoring.serviceMonitor=false",
          "--set=oidc.issuers.pods.thisCluster=false,telemetry.otlpEndpoint=",
          "--set-json=allowedNetworks=[],networkPolicy.monitoring=[]");

  @Test
  void eachServiceReachesOnlyWhatItNeeds() {
    assertThat(egress(plain, "registry"))
        .containsExactly("dns:53,53", "kafka:9093", "registry-db:5432", "issuers:443");
    assertThat(egress(plain, "crawler"))
        .containsExactly("dns:53,53", "kafka:9093", "crawler-db:5432", "web:443");
    assertThat(egress(plain, "verifier")).containsExactly("dns:53,53", "kafka:9093");
    assertThat(egress(plain, "search")).containsExactly("dns:53,53", "kafka:9093", "registry:8080");
  }

  @Test
  void onlyTheGatewayAndSearchReachAnApi() {
    assertThat(ingress(plain, "registry")).containsExactly("gateway:8080", "search:8080");
    assertThat(ingress(plain, "search")).containsExactly("gateway:8080");
    assertThat(ingress(plain, "crawler")).isEmpty();
    assertThat(ingress(plain, "verifier")).isEmpty();
  }

  @Test
  void eachOptionOpensOnlyItsOwnWay() {
    var full = Chart.example();

    assertThat(added(full, "registry")).containsExactly("kubernetes:443,6443", "collector:4317");
    assertThat(added(full, "crawler")).containsExactly("collector:4317", "allowed:");
    assertThat(added(full, "verifier")).containsExactly("collector:4317");
    assertThat(added(full, "search"))
        .containsExactly("issuers:443", "kubernetes:443,6443", "collector:4317");
    assertThat(ingress(full, "verifier")).containsExactly("prometheus:8080");
  }

  private List<String> added(Chart chart, String service) {
    var before = egress(plain, service);
    return egress(chart, service).stream().filter(way -> !before.contains(way)).toList();
  }

  private static List<String> egress(Chart chart, String service) {
    return ways(chart, service, "egress", "to");
  }

  private static List<String> ingress(Chart chart, String service) {
    return ways(chart, service, "ingress", "from");
  }

  private static List<String> ways(Chart chart, String service, String direction, String peers) {
    var policy = chart.named("NetworkPolicy", "muster-" + service).path("spec");
    assertThat(policy.path("policyTypes")).map(JsonNode::asText).contains("Ingress", "Egress");
    assertThat(policy.path("podSelector"))
        .isEqualTo(chart.named("Deployment", "muster-" + service).at("/spec/selector"));
    return policy
        .path(direction)
        .valueStream()
        .flatMap(rule -> {
          assertThat(rule.path(peers)).as("a rule without peers admits all").isNotEmpty();
          var ports = rule.findValuesAsText("port").stream().collect(joining(",", ":", ""));
          return rule.path(peers).valueStream().map(peer -> name(peer.toString()) + ports);
        })
        .distinct()
        .toList();
  }

  private static String name(String peer) {
    return PEERS.entrySet().stream()
        .filter(known -> peer.contains(known.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(peer);
  }
}
