package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.bench.corpus.Entries;

/** The latest version of an agent. */
public final class Resolve implements Row {
  @Override
  public String name() {
    return "resolve";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var entries = bench.entries();
    var random = bench.random(name());
    var probes = bench.draw(() -> probe(entries.any(random).agentId().toString()));
    bench
        .report()
        .rate(
            "Resolve", bench.read(bench.stack().url("registry"), probes), bench.target(0.20, 0.15));
  }

  static Probe probe(String agentId) {
    return new Probe(
        "/v1/resolve/" + agentId,
        reply ->
            reply.at("/agent_id").equals(agentId)
                && reply.at("/agent_version").equals(Entries.LATEST_VERSION));
  }
}
