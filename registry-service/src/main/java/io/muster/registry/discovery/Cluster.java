package io.muster.registry.discovery;

import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The connection to the API server: the pod's own, or that of {@code KUBECONFIG}. */
final class Cluster implements AutoCloseable {
  // A failed call is made again in the next round, and should not hold up this one.
  private final KubernetesClient client =
      new KubernetesClientBuilder()
          .withConfig(new ConfigBuilder().withRequestRetryBackoffLimit(0).build())
          .build();

  List<Watch> watches(Optional<Set<String>> namespaces, Runnable onChange) {
    return Stream.of(Kind.values())
        .flatMap(kind ->
            namespaces.isEmpty()
                ? Stream.of(new Watch(client, kind, null, onChange))
                : namespaces.get().stream().map(name -> new Watch(client, kind, name, onChange)))
        .toList();
  }

  @Override
  public void close() {
    client.close();
  }
}
