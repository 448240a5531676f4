package io.muster.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.muster.system.harness.KubeApi;
import io.muster.system.harness.Stack;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The chart on a real API server. */
class AdmissionIT {
  private final KubeApi api = Cluster.api();

  @Test
  void theExamplePassesStrictValidationAndItsPodsTheRestrictedLevel() {
    var namespace = Cluster.restrictedNamespace("strict");
    var chart = Chart.example("--namespace=" + namespace);

    api.apply(chart.manifests());
    for (var service : Stack.SERVICES) {
      api.apply(pod(namespace, service, chart.podSpec(service).toString()));
    }

    assertThat(api.kubectl("get", "pods", "-o=name", "-n", namespace).lines()).hasSize(4);
    var lax = chart.podSpec("search").toString().replace("\"runAsNonRoot\":true,", "");
    assertThatThrownBy(() -> api.apply(pod(namespace, "lax", lax)))
        .hasMessageContaining("violates PodSecurity");
    assertThatThrownBy(() -> api.apply(chart.manifests().replace("hostnames", "hostname")))
        .hasMessageContaining("unknown field");
  }

  @Test
  void helmInstallsAndUpgradesIt() {
    var namespace = Cluster.restrictedNamespace("upgraded");

    install(namespace, "discovery.enabled=true");
    assertThat(may(namespace, "watch", "services", "--namespace=billing")).isTrue();
    assertThat(may(namespace, "list", "httproutes", "--namespace=support")).isTrue();
    assertThat(may(namespace, "list", "services", "--all-namespaces")).isFalse();

    install(namespace, "discovery.namespaces=null,route.kind=Ingress,route.tlsSecret=tls");
    assertThat(may(namespace, "list", "services", "--all-namespaces")).isTrue();
    assertThat(may(namespace, "update", "services", "--namespace=billing")).isFalse();
    assertThat(may(namespace, "get", "secrets", "--namespace=" + namespace)).isFalse();
    assertThat(api.kubectl("get", "ingresses,httproutes", "-o=name", "-n", namespace).lines())
        .containsExactly("ingress.networking.k8s.io/muster");
  }

  @Test
  void theLongestReleaseNameStillGivesValidNames() {
    var namespace = Cluster.restrictedNamespace("long");
    var outcome =
        Chart.helm(
            "template", "a".repeat(53), Chart.FOLDER.toString(), Chart.EXAMPLE, "-n", namespace);

    api.apply(outcome.out());

    assertThat(api.kubectl("get", "services", "-o=name", "-n", namespace).lines()).hasSize(4);
  }

  @Test
  void theOperatorsExamplesFitTheirDefinitions() {
    assumeTrue(Cluster.REAL_DEFINITIONS != null, "Needs -Dmuster.crds=FOLDER");
    var examples = Chart.FOLDER.resolve("examples").toString();

    var made = api.kubectl("create", "--validate=strict", "--warnings-as-errors", "-f", examples);

    assertThat(made.lines()).hasSize(5);
  }

  private void install(String namespace, String values) {
    var outcome =
        Chart.helm(
            "upgrade",
            "--install",
            "muster",
            Chart.FOLDER.toString(),
            Chart.EXAMPLE,
            "--set=" + values,
            "--namespace=" + namespace,
            "--kubeconfig=" + api.adminKubeconfig());
    assertThat(outcome.status()).as(outcome.err()).isZero();
  }

  private boolean may(String namespace, String... action) {
    var registry = "--as=system:serviceaccount:" + namespace + ":muster-registry";
    var question = Stream.concat(Stream.of("auth", "can-i", registry), Stream.of(action));
    var answer = api.tryKubectl(question.toArray(String[]::new)).out().strip();
    assertThat(answer).isIn("yes", "no");
    return answer.equals("yes");
  }

  private static String pod(String namespace, String name, String spec) {
    return """
    {"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "%s", "name": "%s"}, "spec": %s}
    """
        .formatted(namespace, name, spec);
  }
}
