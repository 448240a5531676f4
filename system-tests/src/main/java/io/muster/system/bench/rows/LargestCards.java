package io.muster.system.bench.rows;

import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;
import io.muster.system.bench.corpus.Intake;
import io.muster.system.harness.Caller;

/** Cards at the limit of 64 KiB. */
public final class LargestCards implements Row {
  @Override
  public String name() {
    return "large-cards";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    var urls = bench.listings().serveLargest(200);
    bench.report().rate("64 KiB cards: submission to searchable", new Intake(stack).submit(urls));
    var search = new Caller(stack.url("search"));
    var probes = urls.stream().map(url -> OneListing.probe(search, url)).toList();
    bench
        .report()
        .rate("64 KiB cards: one listing", bench.readBriefly(stack.url("registry"), probes));
  }
}
