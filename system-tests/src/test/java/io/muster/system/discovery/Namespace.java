package io.muster.system.discovery;

import io.muster.system.harness.KubeApi;
import java.util.UUID;

/** A team's namespace on the real API server. */
record Namespace(KubeApi cluster, String name) {
  private static final String ANNOTATION = "muster.io/card-url";

  static Namespace create(KubeApi cluster) {
    var name = "team-" + UUID.randomUUID().toString().substring(0, 8);
    cluster.kubectl("create", "namespace", name);
    return new Namespace(cluster, name);
  }

  /** Gives the service account {@code muster} of that namespace read-only access to this one. */
  void letRead(Namespace home) {
    cluster.apply(
        """
        apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: {name: muster, namespace: %1$s}
        rules:
          - {apiGroups: [""], resources: [services], verbs: [get, list, watch]}
          - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes], verbs: [get, list, watch]}
        ---
        apiVersion: rbac.authorization.k8s.io/v1
        kind: RoleBinding
        metadata: {name: muster, namespace: %1$s}
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: muster}
        subjects: [{kind: ServiceAccount, name: muster, namespace: %2$s}]
        """
            .formatted(name, home.name));
  }

  void service(String service, String cardUrl) {
    apply("v1", "Service", service, cardUrl, "{ports: [{port: 8080}]}");
  }

  void route(String route, String cardUrl) {
    apply("gateway.networking.k8s.io/v1", "HTTPRoute", route, cardUrl, "{}");
  }

  /** Takes {@code kind/name}. */
  void removeAnnotation(String object) {
    cluster.kubectl("annotate", "--namespace", name, object, ANNOTATION + "-");
  }

  void delete(String object) {
    cluster.kubectl("delete", "--namespace", name, object);
  }

  private void apply(String version, String kind, String object, String cardUrl, String spec) {
    cluster.apply(
        """
        apiVersion: %s
        kind: %s
        metadata: {name: %s, namespace: %s, annotations: {%s: "%s"}}
        spec: %s
        """
            .formatted(version, kind, object, name, ANNOTATION, cardUrl, spec));
  }
}
