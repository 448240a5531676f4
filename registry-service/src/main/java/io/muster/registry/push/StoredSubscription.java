package io.muster.registry.push;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import io.muster.api.feed.ChangeFilter;
import io.muster.api.feed.Subscription;
import io.muster.events.Reach;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A webhook and its place in the feed. It moves on only after a delivery, so none is lost. */
@Entity
@Table(name = "subscriptions")
public class StoredSubscription {

  private static final int RETRIES = 5;

  @Id private UUID id;
  String owner;
  private String filter;
  private String url;
  private Instant createdAt;
  private long position;
  private int failures;
  private @Nullable String lastError;
  private @Nullable Instant dueAt;
  private @Nullable String a2a;

  @Enumerated(EnumType.STRING)
  private Reach reach;

  protected StoredSubscription() {}

  StoredSubscription(
      Owner owner, Reach reach, Subscription.Request request, long position, Instant now) {
    this.id = UUID.randomUUID();
    this.owner = Json.text(owner);
    this.reach = reach;
    this.url = request.url();
    this.filter = Json.text(request.filter());
    this.position = position;
    this.createdAt = now;
    this.dueAt = now;
  }

  void deliverAs(@Nullable A2aTarget target) {
    a2a = target == null ? null : Json.text(target);
  }

  Optional<A2aTarget> a2a() {
    return Optional.ofNullable(a2a).map(json -> Json.read(json, A2aTarget.class));
  }

  Reach reach() {
    return reach;
  }

  Subscription describe() {
    return new Subscription(
        id,
        url,
        Json.read(filter, ChangeFilter.class),
        position,
        dueAt == null,
        failures,
        lastError,
        createdAt);
  }

  void advanceTo(long delivered, Instant now) {
    position = Math.max(position, delivered);
    resume(now);
  }

  void resume(Instant now) {
    failures = 0;
    lastError = null;
    dueAt = now;
  }

  /** Each wait is twice the last, and after the last retry it pauses. */
  void fail(String error, Instant now, Duration firstWait) {
    lastError = error;
    dueAt = failures < RETRIES ? now.plus(firstWait.multipliedBy(1L << failures)) : null;
    failures++;
  }
}
