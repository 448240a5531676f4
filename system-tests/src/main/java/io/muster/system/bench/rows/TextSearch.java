package io.muster.system.bench.rows;

import io.muster.api.directory.ListingPage;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.bench.corpus.Listings;
import java.util.Random;

/** Ranked search for one or two words from some card's description. */
public final class TextSearch implements Row {
  @Override
  public String name() {
    return "text";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var listings = bench.listings();
    var random = bench.random(name());
    var probes = bench.draw(() -> probe(listings, random));
    bench
        .report()
        .rate(
            "Text search, ranked",
            bench.read(bench.stack().url("search"), probes),
            bench.target(0.10, 0.02));
  }

  static Probe probe(Listings listings, Random random) {
    var words = listings.someWords(random);
    int withAll = listings.byWord().withAll(words).getCardinality();
    var withAny = listings.withAny(words);
    return new Probe(
        "/v1/directory/agents?q=" + String.join("+", words),
        reply -> {
          var page = reply.as(ListingPage.class);
          return page.total() >= withAll
              && page.agents().size() == Math.min(20, page.total())
              && listings.isAmong(page.agents().getFirst().cardUrl(), withAny);
        });
  }
}
