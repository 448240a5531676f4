package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;

/** From the first submission until search has every card. The latencies are those of the 202. */
public final class SubmissionToSearchable implements Row {
  @Override
  public String name() {
    return "submit";
  }

  @Override
  public void run(Bench bench) throws Exception {
    bench.report().rate("Submission to searchable, signed", bench.listings().intake(), 0.008);
  }
}
