package io.muster.registry.discovery;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.cards.CardUrl;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.util.ExceptionUtil;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Keeps the directory in step with the cluster's annotations. Every replica does. An informer only
 * tells it where to look, and the API server has the last word, so a stale cache does no harm.
 */
@Singleton
class Discovery {
  private static final Logger LOG = Logger.getLogger(Discovery.class);

  private final DiscoverySettings settings;
  private final AnnotatedObjects objects;
  private final DiscoveredCards cards;
  private final Counter failures;
  private final Semaphore changes = new Semaphore(0);
  private final Thread thread = Thread.ofPlatform().name("discovery").daemon().unstarted(this::run);

  Discovery(
      DiscoverySettings settings,
      AnnotatedObjects objects,
      DiscoveredCards cards,
      MeterRegistry metrics) {
    this.settings = settings;
    this.objects = objects;
    this.cards = cards;
    this.failures = metrics.counter("muster.discovery.failures");
  }

  void start(@Observes StartupEvent event) {
    if (settings.enabled()) {
      thread.start();
    }
  }

  void stop(@Observes ShutdownEvent event) {
    thread.interrupt();
  }

  private void run() {
    while (!thread.isInterrupted()) {
      attempt("read its Kubernetes configuration", this::follow);
      awaitChange();
    }
  }

  private void follow() {
    try (var cluster = new Cluster()) {
      var watches = cluster.watches(settings.namespaces(), changes::release);
      while (!thread.isInterrupted()) {
        attempt("use the database", () -> reconcile(watches));
        awaitChange();
      }
    }
  }

  private void reconcile(List<Watch> watches) {
    var stored = objects.all();
    for (var watch : watches) {
      attempt("watch " + watch, () -> refreshChanged(watch, stored));
    }
    for (var object : stored.keySet()) {
      if (watches.stream().noneMatch(watch -> watch.covers(object))) {
        objects.refresh(object, Optional::empty);
      }
    }
    cards.abandoned().forEach(url -> cards.withdraw(CardUrl.parse(url)));
    cards.due().forEach(url -> cards.pursue(CardUrl.parse(url)));
  }

  private void refreshChanged(Watch watch, Map<ObjectName, String> stored) {
    var cached = watch.cached();
    var known = new HashSet<>(cached.keySet());
    stored.keySet().stream().filter(watch::covers).forEach(known::add);
    for (var object : known) {
      if (!Objects.equals(cached.get(object), stored.get(object))) {
        objects.refresh(object, () -> watch.current(object));
      }
    }
  }

  private void attempt(String what, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      failures.increment();
      LOG.warnf(
          "Discovery could not %s, and will try again: %s", what, ExceptionUtil.getRootCause(e));
    }
  }

  private void awaitChange() {
    try {
      var _ = changes.tryAcquire(settings.interval().toMillis(), TimeUnit.MILLISECONDS);
      changes.drainPermits();
    } catch (InterruptedException e) {
      thread.interrupt();
    }
  }
}
