package io.muster.system.bench.rows;

import io.muster.embedded.Loopback;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.harness.Caller;
import java.util.Objects;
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
    var registry = stack.admin().at(stack.url("registry"));
    var probes =
        Stream.generate(() -> listings.any(random).url())
            .limit(7000)
            .distinct()
            .map(url -> probe(registry, url))
            .toList();

    var direct = bench.read(stack.url("registry"), probes);
    bench.report().rate("One listing", direct, bench.target(0.20, 0.15));
    var gateway = bench.read(stack.url().replace("localhost", Loopback.HOST), probes);
    bench
        .report()
        .rate("One listing by gateway (ratio to direct)", gateway, direct.perSecond(), 0.5);
  }

  private static Probe probe(Caller registry, String url) {
    var id = Objects.requireNonNull(registry.awaitSubmission(url).listing()).id();
    return new Probe(
        "/v1/directory/agents/" + id,
        reply ->
            reply.at("/card_url").equals(url) && reply.at("/signature/result").equals("valid"));
  }
}
