package io.muster.system.bench.rows;

import io.muster.api.areg.AgentPage;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.harness.Caller;
import java.util.stream.Stream;

/** A listing's history, and the search for AREG agents. */
public final class OtherReads implements Row {
  @Override
  public String name() {
    return "other-reads";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    var listings = bench.listings();
    var entries = bench.entries();
    var random = bench.random(name());
    var search = new Caller(stack.url("search"));
    var histories =
        Stream.generate(() -> listings.any(random).url())
            .limit(2000)
            .distinct()
            .map(url ->
                new Probe(
                    "/v1/directory/agents/" + search.awaitIndexed(url).id() + "/versions",
                    reply -> reply.at("/versions/0/version").equals("1")))
            .toList();
    bench
        .report()
        .rate("History of a listing", bench.readBriefly(stack.url("registry"), histories));

    var agents =
        bench.draw(
            () -> agentsTagged(entries.any(random).tags().getLast(), 1 + random.nextInt(20)));
    bench
        .report()
        .rate("AREG agents by tag, from search", bench.readBriefly(stack.url("search"), agents));
  }

  private static Probe agentsTagged(String tag, int limit) {
    return new Probe(
        "/v1/search?tag=" + tag + "&limit=" + limit,
        reply -> {
          var page = reply.as(AgentPage.class);
          return page.agents().size() == Math.min(limit, page.total())
              && page.agents().stream().allMatch(agent -> agent.tags().contains(tag));
        });
  }
}
