package io.muster.registry.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import io.muster.api.feed.Subscription;
import io.muster.events.Reach;
import io.muster.registry.feed.Feed;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.web.ApiException;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Adds a webhook once it has shown that it wants pushes, so that nobody can aim them at a stranger.
 */
@Singleton
public class Subscribe {

  private final Courier courier;
  private final Subscriptions subscriptions;
  private final BlockedHosts blockedHosts;
  private final Feed feed;

  Subscribe(Courier courier, Subscriptions subscriptions, BlockedHosts blockedHosts, Feed feed) {
    this.courier = courier;
    this.subscriptions = subscriptions;
    this.blockedHosts = blockedHosts;
    this.feed = feed;
  }

  public Subscription subscribe(
      Owner owner, Reach reach, Subscription.Request request, @Nullable A2aTarget a2a) {
    blockedHosts.requireOpenUrls(request.url());
    long head = feed.head().await().indefinitely();
    var challenge = new Subscription.Challenge(UUID.randomUUID().toString());
    switch (courier.post(request.url(), reach, a2a == null ? Map.of() : a2a.headers(), challenge)) {
      case Courier.Failed(var why) -> throw handshakeFailed(why);
      case Courier.Accepted(var reply) -> {
        if (!answers(challenge, reply)) {
          throw handshakeFailed("It must answer {\"challenge\": \"…\"} with the same value.");
        }
      }
    }
    return subscriptions.add(owner, reach, request, a2a, head);
  }

  private static boolean answers(Subscription.Challenge challenge, byte[] reply) {
    try {
      return new String(reply, UTF_8).strip().equals(challenge.challenge())
          || challenge.equals(Json.read(reply, Subscription.Challenge.class));
    } catch (UncheckedIOException notJson) {
      return false;
    }
  }

  private static ApiException handshakeFailed(String why) {
    return new ApiException(
        422, "handshake_failed", "The webhook did not take the challenge. " + why);
  }
}
