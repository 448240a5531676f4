package io.muster.system.bench.rows;

import io.muster.embedded.Loopback;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.harness.Caller;
import java.util.stream.Stream;

/** One listing by its id, at the registry's own port and then through the gateway. */
public final class OneListing implements Row {
  @Override
  public String name() {
    return "listing";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    var listings = bench.listings();
    var random = bench.random(name());
    var search = new Caller(stack.url("search"));
    var probes =
        Stream.generate(() -> listings.any(random).url())
            .limit(5000)
            .distinct()
            .map(url -> probe(search, url))
            .toList();

    var direct = bench.read(stack.url("registry"), probes);
    bench.report().rate("One listing", direct, bench.target(0.20, 0.15));
    var gateway = bench.readBriefly(stack.url().replace("localhost", Loopback.HOST), probes);
    bench
        .report()
        .rate("One listing by gateway (ratio to direct)", gateway, direct.perSecond(), 0.5);
  }

  static Probe probe(Caller search, String url) {
    var id = search.awaitIndexed(url).id();
    return new Probe(
        "/v1/directory/agents/" + id,
        reply ->
            reply.at("/card_url").equals(url) && reply.at("/signature/result").equals("valid"));
  }
}
