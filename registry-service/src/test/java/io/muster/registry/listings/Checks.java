package io.muster.registry.listings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.cards.ProblemCode;
import io.muster.events.CardFetch;
import io.muster.events.CrawlFetched;
import io.muster.events.CrawlVerified;
import io.muster.events.Reach;
import io.muster.signatures.Verdict;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Checks of one URL at the clock's time, as the crawler and the verifier would report them. */
record Checks(String url, Clock clock, Instant requestedAt) {

  static final Verdict VALID =
      new Verdict(
          Verdict.Result.VALID, null, "jcs", Verdict.KeySource.JKU, "k", "thumb", List.of());
  static final Verdict KEYS_DOWN =
      new Verdict(
          Verdict.Result.UNSUPPORTED, Verdict.KEY_UNREACHABLE, null, null, "k", null, List.of());

  static Checks of(String host, Clock clock) {
    return new Checks("https://" + host + "/.well-known/agent-card.json", clock, null);
  }

  Checks answering(Instant submission) {
    return new Checks(url, clock, submission);
  }

  CrawlVerified served(String name) {
    return served(name, Verdict.UNSIGNED);
  }

  CrawlVerified served(String name, Verdict verdict) {
    return checked(0, card(url, name), verdict);
  }

  CrawlVerified redirectedTo(Checks target) {
    return checked(0, card(target.url(), "Moved"), Verdict.UNSIGNED);
  }

  /** After as many failures as the registry has heard of. */
  CrawlVerified timedOut() {
    return timedOut(Integer.MAX_VALUE);
  }

  CrawlVerified timedOut(int failuresInARow) {
    return checked(
        failuresInARow,
        new CardFetch.Failed(List.of(ProblemCode.TIMEOUT.saying("Too slow.")), false),
        Verdict.UNSIGNED);
  }

  private static CardFetch card(String url, String name) {
    var card = ("{\"name\": \"" + name + "\"}").getBytes(UTF_8);
    return new CardFetch.Served(url, card, Map.of(), List.of(), List.of());
  }

  private CrawlVerified checked(int failuresInARow, CardFetch fetch, Verdict verdict) {
    var now = clock.instant();
    return new CrawlVerified(
        new CrawlFetched(
            url,
            requestedAt,
            Reach.PUBLIC,
            now,
            now.plus(Duration.ofDays(1)),
            failuresInARow,
            fetch),
        verdict);
  }
}
