package io.muster.system.bench.rows;

import static io.muster.system.harness.Patience.eventually;

import io.muster.embedded.Folders;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;
import io.muster.system.bench.corpus.Intake;
import java.time.Duration;

/** From the loss of search and its index until it has every listing again. Its heap is 1 GB. */
public final class IndexRebuild implements Row {
  @Override
  public String name() {
    return "rebuild";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    bench.listings();
    var intake = new Intake(stack);
    long listed = intake.signedCards();
    var search = ProcessHandle.of(stack.process("search").pid()).orElseThrow();
    search.destroyForcibly();
    search.onExit().join();
    Folders.delete(stack.data().searchIndex());
    var took =
        Bench.time(() ->
            eventually()
                .ignoreExceptions()
                .pollInterval(Duration.ofMillis(500))
                .atMost(Duration.ofMinutes(30))
                .until(() -> intake.signedCards() == listed));
    bench.report().atMost("Index rebuild from Kafka, with the start", took, Duration.ofMinutes(5));
  }
}
