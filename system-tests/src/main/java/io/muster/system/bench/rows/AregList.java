package io.muster.system.bench.rows;

import io.muster.api.areg.EntryPage;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.bench.corpus.Entries;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A full page of entries by tag and capability, with the exact total. */
public final class AregList implements Row {
  @Override
  public String name() {
    return "areg-list";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var entries = bench.entries();
    var random = bench.random(name());
    var probes = bench.draw(() -> probe(entries, random));
    bench
        .report()
        .rate(
            "AREG list by tag and capability",
            bench.read(bench.stack().url("registry"), probes),
            bench.target(0.06, 0.01));
  }

  private static @Nullable Probe probe(Entries entries, Random random) {
    var tag = entries.any(random).tags().getLast();
    var capability = entries.any(random).capabilities().getLast();
    var matches = entries.byTag().with(tag);
    matches.and(entries.byCapability().with(capability));
    int total = matches.getCardinality();
    if (total < 20) {
      return null;
    }
    int number = 1 + random.nextInt(Math.min(5, total / 20));
    return new Probe(
        "/v1/entries?tag=" + tag + "&capability=" + capability + "&page=" + number,
        reply -> {
          var page = reply.as(EntryPage.class);
          return page.total() == total
              && page.entries().size() == 20
              && page.entries().stream()
                  .allMatch(entry -> entry.tags() != null && entry.tags().contains(tag));
        });
  }
}
