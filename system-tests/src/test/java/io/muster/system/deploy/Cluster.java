package io.muster.system.deploy;

import io.muster.system.harness.Checkout;
import io.muster.system.harness.KubeApi;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The API server of the chart's tests. It has stand-ins for the chart's custom resources, or the
 * real definitions if the system property muster.crds names a folder of them.
 */
final class Cluster {
  static final @Nullable String REAL_DEFINITIONS = System.getProperty("muster.crds");

  private static @Nullable KubeApi api;

  private Cluster() {}

  static synchronized KubeApi api() {
    if (api == null) {
      api = KubeApi.start();
      var standIns = Checkout.ROOT.resolve("system-tests/src/test/resources/stand-in-crds.yaml");
      api.kubectl(
          "create", "-f", REAL_DEFINITIONS == null ? standIns.toString() : REAL_DEFINITIONS);
      api.kubectl("wait", "crd", "--all", "--for=condition=Established");
      Stream.of("billing", "support").forEach(Cluster::restrictedNamespace);
    }
    return api;
  }

  /** Pod Security refuses a pod below the restricted level here, and warns of such a template. */
  static String restrictedNamespace(String name) {
    api()
        .apply(
            """
            apiVersion: v1
            kind: Namespace
            metadata:
              name: %s
              labels:
                pod-security.kubernetes.io/enforce: restricted
                pod-security.kubernetes.io/warn: restricted
            """
                .formatted(name));
    return name;
  }
}
