package io.muster.crawler.robots;

import static io.muster.cards.ProblemCode.ROBOTS_DISALLOWED;
import static io.muster.cards.ProblemCode.TOO_MANY_REDIRECTS;

import io.muster.cards.Problem;
import io.muster.cards.WebUrl;
import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.failure.Interruptibly;
import io.muster.crawler.fetch.Fetch;
import io.muster.crawler.fetch.Visit;
import io.muster.crawler.guard.Destination;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Applies robots.txt, by RFC 9309. */
@Singleton
public final class Robots {

  // By lane, so that a call never waits for a crawl that is itself in a queue.
  private record Reader(Lane lane, String origin) {}

  private final RobotsStore store;
  private final Clock clock;
  private final CrawlerConfig config;
  private final Map<Reader, CompletableFuture<RobotsReading>> underWay = new ConcurrentHashMap<>();

  Robots(RobotsStore store, Clock clock, CrawlerConfig config) {
    this.store = store;
    this.clock = clock;
    this.config = config;
  }

  /** A gate that lets through what robots.txt allows, and reads it within the visit if need be. */
  public Fetch.Gate gateFor(Visit visit) {
    var readings = new HashMap<String, RobotsReading>();
    return hop ->
        require(readings.computeIfAbsent(hop.url().origin(), _ -> shared(visit, hop)), hop.url());
  }

  private void require(RobotsReading reading, WebUrl url) throws FetchFailure {
    var failure = reading.failure();
    if (failure != null) {
      var message = failure.message() + nextRead(reading);
      throw new FetchFailure(
          new Problem(failure.code(), failure.severity(), message, ""), reading.retryAt());
    }
    if (!reading.rules().allows(url)) {
      throw new OptedOut(
          "robots.txt disallows %s for %s. To be listed, allow it.%s"
              .formatted(url, config.robotsToken(), nextRead(reading)));
    }
  }

  private static String nextRead(RobotsReading reading) {
    return " Muster next reads this robots.txt after %s."
        .formatted(reading.expiresAt().truncatedTo(ChronoUnit.SECONDS));
  }

  /** Checks that arrive at an origin together share one reading. */
  private RobotsReading shared(Visit visit, Destination hop) {
    var reader = new Reader(visit.lane(), hop.url().origin());
    var mine = new CompletableFuture<RobotsReading>();
    var earlier = underWay.putIfAbsent(reader, mine);
    if (earlier != null) {
      return Interruptibly.await(earlier);
    }
    try {
      var reading =
          store.findCurrent(reader.origin()).orElseGet(() -> store.save(read(visit, hop)));
      mine.complete(reading);
      return reading;
    } catch (RuntimeException | Error e) {
      mine.completeExceptionally(e);
      throw e;
    } finally {
      underWay.remove(reader);
    }
  }

  private RobotsReading read(Visit visit, Destination hop) {
    var origin = hop.url().origin();
    try {
      var rules = fetchRules(visit, hop);
      var expiresAt = clock.instant().plus(config.robots().keepRules());
      return new RobotsReading(origin, expiresAt, rules, null, null);
    } catch (FetchFailure e) {
      var expiresAt = clock.instant().plus(config.robots().keepFailure());
      return new RobotsReading(origin, expiresAt, RobotsRules.NONE, e.problem(), e.retryAt());
    }
  }

  private RobotsRules fetchRules(Visit visit, Destination hop) throws FetchFailure {
    var url = hop.url().resolve("/robots.txt");
    try {
      var file = visit.get(Fetch.of(url, hop.reach()));
      // Section 2.3.1.4: unreachable means complete disallow.
      if (file.status() >= 500) {
        var message =
            "%s answered with HTTP status %d, which disallows everything. Make it answer 200 or 404."
                .formatted(url, file.status());
        throw new FetchFailure(ROBOTS_DISALLOWED.saying(message), file.retryAt());
      }
      // Section 2.3.1.3: unavailable means that anything may be fetched.
      return file.isSuccess()
          ? RobotsRules.parse(url, file.body(), config.robotsToken())
          : RobotsRules.NONE;
    } catch (FetchFailure e) {
      // Section 2.3.1.2: after five redirects the file counts as unavailable.
      if (e.problem().is(TOO_MANY_REDIRECTS)) {
        return RobotsRules.NONE;
      }
      throw e;
    }
  }
}
