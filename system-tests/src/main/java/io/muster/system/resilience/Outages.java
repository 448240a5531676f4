package io.muster.system.resilience;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.YankRequest;
import io.muster.api.directory.SubmissionRequest;
import io.muster.system.harness.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;

/** What works, and what is refused, while one process is down. */
record Outages(Trial trial) {
  /** Search is left to the loss of its index. */
  void ofEachProcess(Random random) {
    var order = new ArrayList<>(Processes.ALL);
    order.remove("search");
    Collections.shuffle(order, random);
    try (var _ = new Traffic(trial)) {
      order.forEach(this::without);
    }
  }

  /** Keeps the process down while it tries the rest, and then waits for the recovery. */
  private void without(String process) {
    var agent = trial.stack.agent("billing");
    var card = trial.stack.agent("travel");
    var url = card.serve(card.card());
    var registry = trial.at("registry");
    var entry = "/v1/entries/" + trial.publish(agent.version("1.0.0"));
    var next = agent.version("2.0.0");

    try (var _ = new Processes(trial.stack).keepDown(process)) {
      assertThat(trial.at("search").search("q=probe").agents()).isNotEmpty();
      switch (process) {
        case "kafka", "crawler", "verifier" -> {
          assertPutOff(registry.post("/v1/entries", next));
          registry.get(entry).expect(200);
          registry.send("DELETE", entry, new YankRequest("leaks invoices")).expect(200);
          registry.get("/v1/resolve/" + agent.id() + "/1.0.0").expect(410);
          registry.submit(url);
          trial.ledger.submitted.add(url);
        }
        case "postgres" -> {
          // Its other processes take a moment to notice.
          Trial.patiently().untilAsserted(() -> assertPutOff(registry.get(entry)));
          assertPutOff(registry.post("/v1/entries", next));
          assertPutOff(registry.post("/v1/directory/submissions", new SubmissionRequest(url)));
        }
        default -> {}
      }
    }

    trial.awaitRecovery();
    registry.get("/v1/resolve/" + agent.id() + "/2.0.0").expect(404);
  }

  private static void assertPutOff(Reply reply) {
    assertThat(reply.expect(503).header("Retry-After")).isNotNull();
  }
}
