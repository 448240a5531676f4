package io.muster.registry.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Tokens that have just passed every check, so that a run of writes pays for the checks once. */
final class RecentTokens {
  static final Duration KEPT = Duration.ofSeconds(5);
  private static final int MOST_CHARACTERS = 4_000_000;

  private record Checked(Caller caller, Instant until) {}

  private final InstantSource clock;
  private final Cache<String, Checked> byHeader =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .expireAfterWrite(KEPT)
          .maximumWeight(MOST_CHARACTERS)
          .<String, Checked>weigher((header, _) -> header.length())
          .build();

  RecentTokens(InstantSource clock) {
    this.clock = clock;
  }

  Optional<Caller> callerOf(@Nullable String authorization) {
    return Optional.ofNullable(authorization)
        .map(byHeader::getIfPresent)
        .filter(checked -> clock.instant().isBefore(checked.until()))
        .map(Checked::caller);
  }

  void remember(JsonWebToken token, Caller caller) {
    // A token that is bound to a key or a certificate is not enough by itself (RFC 7800).
    if (!token.containsClaim("cnf")) {
      var expiry = Instant.ofEpochSecond(token.getExpirationTime());
      var limit = clock.instant().plus(KEPT);
      byHeader.put(
          "Bearer " + token.getRawToken(),
          new Checked(caller, expiry.isBefore(limit) ? expiry : limit));
    }
  }
}
