package io.muster.registry.discovery;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import io.fabric8.kubernetes.client.informers.cache.ReducedStateItemStore;
import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import java.net.HttpURLConnection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The annotations on one kind of object, in one namespace or in all. */
final class Watch implements ResourceEventHandler<GenericKubernetesResource> {
  private static final Logger LOG = Logger.getLogger(Watch.class);
  private static final String ANNOTATION = "muster.io/card-url";
  private static final long PAGE = 500;

  private final KubernetesClient cluster;
  private final Kind kind;
  private final @Nullable String namespace;
  private final Runnable onChange;
  private @Nullable SharedIndexInformer<GenericKubernetesResource> informer;

  Watch(KubernetesClient cluster, Kind kind, @Nullable String namespace, Runnable onChange) {
    this.cluster = cluster;
    this.kind = kind;
    this.namespace = namespace;
    this.onChange = onChange;
  }

  boolean covers(ObjectName object) {
    return object.kind() == kind && (namespace == null || namespace.equals(object.namespace()));
  }

  /** From the informer's cache, which may be behind. Starts the informer if it is not running. */
  Map<ObjectName, String> cached() {
    if (informer == null || !informer.isRunning()) {
      informer = inform();
    }
    var cards = new HashMap<ObjectName, String>();
    if (informer != null) {
      for (var object : informer.getStore().list()) {
        cardOf(object).ifPresent(card -> cards.put(nameOf(object), card.toString()));
      }
    }
    return cards;
  }

  /** From the API server, as of now. */
  Optional<CardUrl> current(ObjectName object) {
    var resources = cluster.genericKubernetesResources(kind.definition());
    return Optional.ofNullable(
            resources.inNamespace(object.namespace()).withName(object.name()).get())
        .flatMap(Watch::cardOf);
  }

  /** Null while the cluster lacks the kind, as it does without the Gateway API. */
  private @Nullable SharedIndexInformer<GenericKubernetesResource> inform() {
    var resources = cluster.genericKubernetesResources(kind.definition());
    var scope = namespace == null ? resources.inAnyNamespace() : resources.inNamespace(namespace);
    try {
      var started =
          scope
              .withLimit(PAGE)
              .runnableInformer(0)
              .itemStore(
                  new ReducedStateItemStore<>(
                      ReducedStateItemStore.NAME_KEY_STATE,
                      GenericKubernetesResource.class,
                      cluster.getKubernetesSerialization(),
                      "metadata.annotations"))
              .addEventHandler(this)
              .run();
      LOG.infof("Watching %s", this);
      return started;
    } catch (KubernetesClientException e) {
      if (e.getCode() == HttpURLConnection.HTTP_NOT_FOUND) {
        return null;
      }
      throw e;
    }
  }

  @Override
  public void onAdd(GenericKubernetesResource object) {
    notice(object, null, annotationOf(object));
  }

  @Override
  public void onUpdate(GenericKubernetesResource before, GenericKubernetesResource object) {
    notice(object, annotationOf(before), annotationOf(object));
  }

  @Override
  public void onDelete(GenericKubernetesResource object, boolean finalStateUnknown) {
    notice(object, annotationOf(object), null);
  }

  private void notice(HasMetadata object, @Nullable String before, @Nullable String after) {
    if (Objects.equals(before, after)) {
      return;
    }
    if (after != null && cardOf(object).isEmpty()) {
      LOG.warnf("The %s of %s is not a card URL, and is ignored", ANNOTATION, nameOf(object));
    }
    onChange.run();
  }

  private ObjectName nameOf(HasMetadata object) {
    return new ObjectName(
        kind, object.getMetadata().getNamespace(), object.getMetadata().getName());
  }

  private static @Nullable String annotationOf(HasMetadata object) {
    var annotations = object.getMetadata().getAnnotations();
    return annotations == null ? null : annotations.get(ANNOTATION);
  }

  private static Optional<CardUrl> cardOf(HasMetadata object) {
    try {
      return Optional.ofNullable(annotationOf(object)).map(CardUrl::parse);
    } catch (InvalidUrlException _) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return kind.title() + "s in " + Objects.requireNonNullElse(namespace, "all namespaces");
  }
}
