package io.muster.system.bench.rows;

import io.muster.api.directory.ListingPage;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import java.io.IOException;
import java.util.stream.IntStream;

/** Searches that match nearly every listing. */
public final class AwkwardSearches implements Row {
  @Override
  public String name() {
    return "awkward";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var listings = bench.listings();
    var word = listings.byWord().commonest();
    measure(
        bench,
        "Text search, the commonest word",
        "q=" + word,
        listings.byWord().with(word).getCardinality());
    measure(
        bench,
        "Filter that matches all, by name, with facets",
        "trait=signed,input:text&sort=name&facets=true",
        listings.count());
  }

  private static void measure(Bench bench, String work, String query, int total)
      throws IOException {
    var probes =
        IntStream.rangeClosed(10, 30)
            .mapToObj(limit ->
                new Probe(
                    "/v1/directory/agents?" + query + "&limit=" + limit,
                    reply -> {
                      var page = reply.as(ListingPage.class);
                      return page.total() == total && page.agents().size() == limit;
                    }));
    bench.report().rate(work, bench.readBriefly(bench.stack().url("search"), probes.toList()));
  }
}
