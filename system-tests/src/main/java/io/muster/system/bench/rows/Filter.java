package io.muster.system.bench.rows;

import io.muster.api.directory.ListingPage;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.bench.corpus.Listings;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Twenty listings by a skill and two traits, with the exact total. */
public final class Filter implements Row {
  @Override
  public String name() {
    return "filter";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var listings = bench.listings();
    var random = bench.random(name());
    var probes = bench.draw(() -> probe(listings, random));
    bench
        .report()
        .rate(
            "Skill and trait filter",
            bench.read(bench.stack().url("search"), probes),
            bench.target(0.20, 0.04));
  }

  private static @Nullable Probe probe(Listings listings, Random random) {
    var card = listings.any(random);
    var tag = card.tags().get(random.nextInt(card.tags().size()));
    var traits =
        random
            .ints(0, card.traits().size())
            .distinct()
            .limit(2)
            .mapToObj(card.traits()::get)
            .sorted()
            .toList();
    var matches = listings.byTrait().withAll(traits);
    matches.and(listings.byTag().with(tag));
    if (matches.getCardinality() < 20) {
      return null;
    }
    return new Probe(
        "/v1/directory/agents?skill=" + tag + "&trait=" + String.join(",", traits),
        reply -> {
          var page = reply.as(ListingPage.class);
          return page.total() == matches.getCardinality()
              && page.agents().size() == 20
              && page.agents().stream()
                  .allMatch(found -> listings.isAmong(found.cardUrl(), matches));
        });
  }
}
