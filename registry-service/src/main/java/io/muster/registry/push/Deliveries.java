package io.muster.registry.push;

import io.micrometer.core.instrument.MeterRegistry;
import io.muster.api.feed.Subscription;
import io.muster.registry.RegistrySettings;
import io.muster.registry.feed.Feed;
import io.muster.registry.storage.Workers;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;

/** Brings each webhook the changes that it wants, in order and at least once. */
@Singleton
class Deliveries {

  private static final int AT_ONCE = 32;
  // With the longest card URLs, a delivery still fits in a Kafka record.
  private static final int CHANGES_AT_A_TIME = 200;

  private final Subscriptions subscriptions;
  private final Feed feed;
  private final Courier courier;
  private final Clock clock;
  private final Duration firstRetry;
  private final MeterRegistry metrics;
  private final Workers<StoredSubscription> workers;

  Deliveries(
      Subscriptions subscriptions,
      Feed feed,
      Courier courier,
      Clock clock,
      RegistrySettings settings,
      MeterRegistry metrics) {
    this.subscriptions = subscriptions;
    this.feed = feed;
    this.courier = courier;
    this.clock = clock;
    this.firstRetry = settings.pushRetry();
    this.metrics = metrics;
    this.workers = new Workers<>("A push", AT_ONCE, subscriptions::claim, this::deliver);
  }

  @Scheduled(
      every = "1s",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void deliverAllDue() {
    workers.startOnWhatIsDue();
  }

  private void deliver(StoredSubscription claimed) {
    var subscription = claimed.describe();
    var page = feed.after(subscription.position(), CHANGES_AT_A_TIME).await().indefinitely();
    var wanted = page.changes().stream().filter(subscription.filter()::wants).toList();
    if (!wanted.isEmpty()) {
      var delivery = new Subscription.Delivery(subscription.id(), wanted);
      var a2a = claimed.a2a();
      var result =
          courier.post(
              subscription.url(),
              claimed.reach(),
              a2a.map(A2aTarget::headers).orElse(Map.of()),
              a2a.<Object>map(target -> target.carrying(delivery)).orElse(delivery));
      metrics
          .counter(
              "muster.pushes",
              "outcome",
              result instanceof Courier.Accepted ? "delivered" : "failed")
          .increment();
      if (result instanceof Courier.Failed(var why)) {
        subscriptions.change(
            subscription.id(), stored -> stored.fail(why, clock.instant(), firstRetry));
        return;
      }
    }
    // One that has caught up rests until the next round, so that a busy feed comes in batches.
    var rest = page.changes().size() < CHANGES_AT_A_TIME ? Duration.ofMillis(500) : Duration.ZERO;
    subscriptions.change(
        subscription.id(), stored -> stored.advanceTo(page.next(), clock.instant().plus(rest)));
  }
}
