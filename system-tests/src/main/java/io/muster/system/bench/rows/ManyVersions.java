package io.muster.system.bench.rows;

import io.muster.api.Json;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Poster;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.bench.WriteLoad;
import io.muster.system.bench.corpus.FillerEntries;
import java.util.List;
import java.util.stream.IntStream;

/** An agent with 10,000 versions. */
public final class ManyVersions implements Row {
  private static final int VERSIONS = 10_000;

  @Override
  public String name() {
    return "many-versions";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    var agent = stack.agent("prolific");
    stack.admin().publish(agent.version("1.0.0"));
    try (var filler = new FillerEntries(stack, stack.admin().resolve(agent))) {
      for (int patch = 1; patch < VERSIONS; patch++) {
        filler.add(agent.id(), "1.0." + patch, List.of(), List.of());
      }
    }
    var registry = stack.url("registry");
    var latest =
        new Probe(
            "/v1/resolve/" + agent.id(),
            reply -> reply.at("/agent_version").equals("1.0." + (VERSIONS - 1)));
    bench.report().rate("10,000 versions: resolve", bench.readBriefly(registry, List.of(latest)));
    var oldest =
        new Probe(
            "/v1/agents/" + agent.id() + "/versions?page=" + VERSIONS / 20,
            reply -> reply.at("/versions/19/entry/agent_version").equals("1.0.0"));
    bench
        .report()
        .rate("10,000 versions: their last page", bench.readBriefly(registry, List.of(oldest)));

    var more =
        IntStream.range(0, 400)
            .mapToObj(patch -> Json.write(agent.version("2.0." + patch)))
            .toList();
    var poster = Poster.toRegistryOf(stack);
    bench
        .report()
        .rate(
            "10,000 versions: publish another",
            WriteLoad.measure(
                stack, more, body -> poster.send("POST", "/v1/entries", body, 201), () -> {}));
  }
}
