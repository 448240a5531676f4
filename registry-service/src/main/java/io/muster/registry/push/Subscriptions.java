package io.muster.registry.push;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import io.muster.api.feed.Subscription;
import io.muster.events.Reach;
import io.muster.registry.storage.NameLocks;
import io.muster.web.ApiException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stored subscriptions. Each is visible to its owner alone. */
@ApplicationScoped
public class Subscriptions implements PanacheRepositoryBase<StoredSubscription, UUID> {

  private static final int MAX_PER_OWNER = 20;
  private static final Duration LEASE = Duration.ofSeconds(30);
  private static final String CLAIM =
      """
      update subscriptions set due_at = ?2 where id = (
        select id from subscriptions
        where due_at <= ?1 and position < (select max(position) from changes)
        order by due_at limit 1 for update skip locked)
      returning *
      """;

  private final NameLocks locks;
  private final Clock clock;

  Subscriptions(NameLocks locks, Clock clock) {
    this.locks = locks;
    this.clock = clock;
  }

  @Transactional
  Subscription add(
      Owner owner,
      Reach reach,
      Subscription.Request request,
      @Nullable A2aTarget a2a,
      long position) {
    locks.take(List.of(Json.text(owner)));
    if (count("owner", Json.text(owner)) >= MAX_PER_OWNER) {
      throw new ApiException(
          409,
          "too_many_subscriptions",
          "One user may have " + MAX_PER_OWNER + " subscriptions. Delete one.");
    }
    var subscription = new StoredSubscription(owner, reach, request, position, clock.instant());
    subscription.deliverAs(a2a);
    persist(subscription);
    return subscription.describe();
  }

  @Transactional
  public List<Subscription> ownedBy(Owner owner) {
    return list("owner = ?1 order by createdAt", Json.text(owner)).stream()
        .map(StoredSubscription::describe)
        .toList();
  }

  @Transactional
  public Subscription get(Owner owner, UUID id) {
    return lock(owner, id).describe();
  }

  @Transactional
  public Subscription resume(Owner owner, UUID id) {
    var subscription = lock(owner, id);
    subscription.resume(clock.instant());
    return subscription.describe();
  }

  @Transactional
  public void remove(Owner owner, UUID id) {
    delete(lock(owner, id));
  }

  @Transactional
  public void removeAll(Owner owner) {
    delete("owner", Json.text(owner));
  }

  /** One that is due and behind the feed. No replica claims it again until its lease ends. */
  @Transactional
  Optional<StoredSubscription> claim() {
    var now = clock.instant();
    return getSession()
        .createNativeQuery(CLAIM, StoredSubscription.class)
        .setParameter(1, now)
        .setParameter(2, now.plus(LEASE))
        .uniqueResultOptional();
  }

  /** Does nothing if it was deleted meanwhile. */
  @Transactional
  void change(UUID id, Consumer<StoredSubscription> change) {
    findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE).ifPresent(change);
  }

  private StoredSubscription lock(Owner owner, UUID id) {
    return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
        .filter(found -> found.owner.equals(Json.text(owner)))
        .orElseThrow(() -> ApiException.notFound("You have no subscription " + id + "."));
  }
}
