package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Measurement;
import io.muster.system.bench.Row;
import java.time.Duration;

/** One signed card from submission to search result, with nothing else going on. */
public final class IdleCard implements Row {
  @Override
  public String name() {
    return "idle-card";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var admin = bench.stack().admin();
    var nanos = new long[20];
    for (int i = 0; i < nanos.length; i++) {
      var agent = bench.stack().agent("idle");
      var url = agent.serveSigned(agent.card());
      // Lets batching timers run out, so that each card finds the system at rest.
      Thread.sleep(Duration.ofMillis(300));
      nanos[i] =
          Bench.time(
                  () -> {
                    admin.submit(url);
                    admin.awaitIndexed(url);
                  })
              .toNanos();
    }
    var latency = Measurement.Latency.of(nanos);
    bench
        .report()
        .atMost("One card to searchable, idle: median", latency.p50(), Duration.ofSeconds(1));
    bench
        .report()
        .atMost("One card to searchable, idle: worst of 20", latency.p99(), Duration.ofSeconds(1));
  }
}
