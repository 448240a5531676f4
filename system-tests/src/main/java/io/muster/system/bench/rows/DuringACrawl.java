package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Measurement;
import io.muster.system.bench.Poster;
import io.muster.system.bench.Row;
import io.muster.system.bench.WriteLoad;
import io.muster.system.bench.corpus.Intake;
import io.muster.system.bench.corpus.Round;
import io.muster.system.bench.corpus.SampleCards;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Calls and reads while the crawler goes at full speed. */
public final class DuringACrawl implements Row {
  private static final int CALLS = 400;
  private static final int READS = 500;
  private static final Duration TARGET = Duration.ofMillis(250);

  @Override
  public String name() {
    return "during-crawl";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    var listings = bench.listings();
    var entries = bench.entries();
    var random = bench.random(name());
    var registry = Poster.toRegistryOf(stack);
    var drafts = entries.serve(CALLS);
    var cards = SampleCards.served(stack, CALLS);
    var resolves =
        Stream.generate(() -> Resolve.probe(entries.any(random).agentId().toString()))
            .limit(READS)
            .toList();
    var searches = Stream.generate(() -> TextSearch.probe(listings, random)).limit(READS).toList();

    var round = Round.begin(stack, listings.served());
    var publishes = during(round, () -> new Intake(stack).publish(drafts));
    var checks =
        during(
            round,
            () ->
                WriteLoad.measure(stack, cards, url -> OtherWrites.check(registry, url), () -> {}));
    var resolved = during(round, () -> bench.readBriefly(stack.url("registry"), resolves));
    var searched = during(round, () -> bench.readBriefly(stack.url("search"), searches));
    var report = bench.report();
    publishes.ifPresent(
        it -> report.atMost("During a crawl: publish, p99", it.latency().p99(), TARGET));
    checks.ifPresent(it -> report.atMost("During a crawl: check, p99", it.latency().p99(), TARGET));
    resolved.ifPresent(it -> report.rate("During a crawl: resolve", it));
    searched.ifPresent(it -> report.rate("During a crawl: text search", it));
    round.await();
  }

  /** Tops the round up, and counts the load only if the crawl outlasted it. */
  private static Optional<Measurement> during(Round round, Callable<Measurement> load)
      throws Exception {
    var _ = Round.begin(round.stack(), round.urls());
    var measured = load.call();
    if (round.isUnderWay()) {
      return Optional.of(measured);
    }
    System.out.println("The crawl ended before a load did. That needs a larger --size.");
    return Optional.empty();
  }
}
