package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;

/** Token check, HTTPS fetch, verification and a durable commit for each entry. */
public final class SignedPublish implements Row {
  @Override
  public String name() {
    return "publish";
  }

  @Override
  public void run(Bench bench) throws Exception {
    bench.report().rate("Publish, signed", bench.entries().intake(), 0.015);
  }
}
