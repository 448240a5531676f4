package io.muster.system.bench.corpus;

import static io.muster.system.harness.Patience.eventually;

import io.muster.api.Json;
import io.muster.api.directory.SubmissionRequest;
import io.muster.system.bench.Measurement;
import io.muster.system.bench.Poster;
import io.muster.system.bench.WriteLoad;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Puts records in through the real pipeline, as fast as it takes them. */
public record Intake(Stack stack) {
  /** From the first submission until search has every card as signed. */
  public Measurement submit(List<String> urls) throws InterruptedException {
    var registry = Poster.toRegistryOf(stack);
    long expected = signedCards() + urls.size();
    var bodies = urls.stream().map(url -> Json.write(new SubmissionRequest(url))).toList();
    return WriteLoad.measure(
        stack,
        bodies,
        body -> registry.send("POST", "/v1/directory/submissions", body, 202),
        () -> awaitSignedCards(expected));
  }

  public Measurement publish(List<Entries.Published> entries) throws InterruptedException {
    return WriteLoad.measure(stack, entries, publisher(), () -> {});
  }

  public Measurement publishInACrowd(List<Entries.Published> entries) throws InterruptedException {
    return WriteLoad.measure(stack, WriteLoad.CROWD, entries, publisher(), () -> {});
  }

  private Consumer<Entries.Published> publisher() {
    var registry = Poster.toRegistryOf(stack);
    return entry -> registry.send("POST", "/v1/entries", entry.body(), 201);
  }

  public long signedCards() {
    return new Caller(stack.url("search")).search("trait=signed&limit=1").total();
  }

  void awaitSignedCards(long expected) {
    eventually()
        .alias("every card to be searchable as signed")
        .pollInterval(Duration.ofMillis(100 + expected / 1000))
        .atMost(Duration.ofMillis(120_000 + 20 * expected))
        .until(() -> signedCards() == expected);
  }
}
