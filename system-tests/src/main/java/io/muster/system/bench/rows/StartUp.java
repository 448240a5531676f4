package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;
import io.muster.system.bench.Usage;
import java.time.Duration;

/** Time to the ready line, and memory once the start has settled. */
public final class StartUp implements Row {
  @Override
  public String name() {
    return "start";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var target = Duration.ofSeconds(20);
    bench.report().atMost("Start on a new data folder", bench.firstStart(), target);
    bench.stack().close();
    bench.report().atMost("Start again", Bench.time(bench.stack()::start), target);
    Thread.sleep(Duration.ofSeconds(10));
    bench
        .report()
        .atMost(
            "Idle memory, all processes",
            (double) Usage.residentMegabytes(bench.stack()),
            1500,
            "MB");
  }
}
