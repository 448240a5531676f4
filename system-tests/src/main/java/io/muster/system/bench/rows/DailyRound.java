package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Measurement;
import io.muster.system.bench.Row;
import io.muster.system.bench.Usage;
import io.muster.system.bench.corpus.Round;
import java.time.Duration;
import java.time.Instant;

/** Regular checks of cards that have not changed: a 304, the keys, a verdict and a commit. */
public final class DailyRound implements Row {
  @Override
  public String name() {
    return "round";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var urls = bench.listings().served().stream().limit(bench.writes()).toList();
    var meter = Usage.meter(bench.stack());
    var round = Round.begin(bench.stack(), urls);
    round.await();
    var took = Duration.between(round.start(), Instant.now());
    var unmeasured = new Measurement.Latency(Duration.ZERO, Duration.ZERO);
    bench
        .report()
        .rate(
            "Daily round, nothing changed",
            new Measurement(urls.size(), 0, urls.size(), took, unmeasured, meter.get()));
  }
}
