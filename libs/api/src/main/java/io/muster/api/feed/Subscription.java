package io.muster.api.feed;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A webhook that gets changes.
 *
 * @param position every wanted change up to here has been delivered
 * @param paused whether its retries ran out; resuming goes on from {@code position}
 */
public record Subscription(
    UUID id,
    String url,
    ChangeFilter filter,
    long position,
    boolean paused,
    int failures,
    @Nullable String lastError,
    Instant createdAt) {

  /** Asks for the changes from now on. */
  public record Request(String url, ChangeFilter filter) {}

  public record All(List<Subscription> subscriptions) {}

  /** The first body that a webhook gets, and must answer with. */
  public record Challenge(String challenge) {}

  /** Every later body. A change may come twice; its position tells. */
  public record Delivery(UUID subscriptionId, List<Change> changes) {}
}
