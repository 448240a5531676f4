package io.muster.registry.push;

import io.muster.api.Json;
import io.muster.cards.Digest;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.Reach;
import io.muster.registry.PublicUrl;
import io.muster.registry.RegistrySettings;
import io.muster.registry.calls.Pipeline;
import io.muster.registry.keys.OwnKey;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Signs one attempt at a push, and has the crawler carry it through the address guard. */
@Singleton
class Courier {

  /** How an attempt ended at the webhook. An outage of Muster's own is an exception instead. */
  sealed interface Result {}

  record Accepted(byte[] body) implements Result {}

  record Failed(String why) implements Result {}

  private static final Duration TOKEN_LIFE = Duration.ofMinutes(5);

  private final Pipeline pipeline;
  private final OwnKey key;
  private final Clock clock;
  private final Duration timeout;
  private final String issuer;

  Courier(Pipeline pipeline, OwnKey key, Clock clock, RegistrySettings settings, PublicUrl muster) {
    this.pipeline = pipeline;
    this.key = key;
    this.clock = clock;
    this.timeout = settings.publishTimeout();
    this.issuer = muster.base();
  }

  Result post(String url, Reach reach, Map<String, String> extraHeaders, Object message) {
    var body = Json.write(message);
    var headers = new HashMap<>(extraHeaders);
    headers.put("Authorization", "Bearer " + token(url, body));
    return switch (pipeline.ask(new CallRequested.Exchange(url, headers, body), reach, timeout)) {
      case CallVerified.Exchanged(var status, var reply) when status / 100 == 2 ->
          new Accepted(reply);
      case CallVerified.Exchanged(var status, _) ->
          new Failed("The webhook answered with HTTP status " + status + ".");
      case CallVerified.Unreachable(var cause) -> new Failed(cause.code() + ": " + cause.message());
      case CallVerified.HostBusy _ -> throw Pipeline.addressBusy();
      default -> throw new IllegalStateException("A push was answered as something else");
    };
  }

  private String token(String audience, byte[] body) {
    var now = clock.instant();
    var claims =
        Map.of(
            "iss", issuer,
            "aud", audience,
            "iat", now.getEpochSecond(),
            "exp", now.plus(TOKEN_LIFE).getEpochSecond(),
            "jti", UUID.randomUUID().toString(),
            "sha256", Digest.hex(body));
    return key.current().await().indefinitely().signJwt(Json.write(claims));
  }
}
