package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;
import io.muster.system.bench.WriteLoad;
import io.muster.system.bench.corpus.Intake;

/** Token check, HTTPS fetch, verification and a durable commit for each entry. */
public final class SignedPublish implements Row {
  @Override
  public String name() {
    return "publish";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var intake = new Intake(bench.stack());
    var warmUp = bench.entries().serve(bench.writes());
    var measured = bench.entries().serve(bench.writes());
    intake.publish(warmUp);
    bench.report().rate("Publish, signed", intake.publish(measured), 0.015);
    // Eight callers leave the cores idle for part of each round trip, so this is the capacity.
    var crowded = intake.publishInACrowd(bench.entries().serve(bench.writes()));
    bench.report().rate("Publish, signed, " + WriteLoad.CROWD + " callers", crowded);
  }
}
