package io.muster.registry.discovery;

import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;

/** The kinds of object that may carry the annotation. */
enum Kind {
  SERVICE("", "Service", "services"),
  HTTP_ROUTE("gateway.networking.k8s.io", "HTTPRoute", "httproutes");

  private final String group;
  private final String title;
  private final String plural;

  Kind(String group, String title, String plural) {
    this.group = group;
    this.title = title;
    this.plural = plural;
  }

  ResourceDefinitionContext definition() {
    return new ResourceDefinitionContext.Builder()
        .withGroup(group)
        .withVersion("v1")
        .withKind(title)
        .withPlural(plural)
        .withNamespaced(true)
        .build();
  }

  String title() {
    return title;
  }
}
