package io.muster.system.resilience;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.SubmissionRequest;
import io.muster.system.harness.Caller;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Offers submissions at ten times the rate at which the stack can list them. */
final class Flood {
  private static final int SAMPLE = 600;
  private static final int SECONDS = 15;
  private static final int CONNECTIONS = 1_000;

  private final Trial trial;
  private final Map<String, Integer> answers = new ConcurrentSkipListMap<>();

  Flood(Trial trial) {
    this.trial = trial;
  }

  void isShed() throws SQLException, InterruptedException {
    var pids = new Processes(trial.stack).pids();
    sustainableRate();
    int sustainable = sustainableRate();
    var urls = trial.cards(10 * sustainable * SECONDS);
    var registry = trial.at("registry");
    var room = new Semaphore(CONNECTIONS);
    int mostPending = 0;

    long start = System.nanoTime();
    try (var clients = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int n = 0; n < urls.size(); n++) {
        TimeUnit.NANOSECONDS.sleep(start + n * 100_000_000L / sustainable - System.nanoTime());
        room.acquire();
        var url = urls.get(n);
        clients.execute(() -> {
          try {
            answers.merge(submit(registry, url), 1, Integer::sum);
          } finally {
            room.release();
          }
        });
        if (n % (5 * sustainable) == 0) {
          mostPending = Math.max(mostPending, trial.pending().size());
        }
      }
    }
    double offered = urls.size() * 1e9 / (System.nanoTime() - start);
    trial.awaitRecovery();

    System.out.printf(
        "  Sustains %d a second, and was offered %.0f: %s. At most %d were pending.%n",
        sustainable, offered, answers, mostPending);
    assertThat(answers).containsOnlyKeys("202", "503");
    // Those that were admitted together may all pass the limit.
    assertThat(mostPending).isLessThan(Trial.MAX_BACKLOG + 50);
    assertThat(new Processes(trial.stack).pids()).as("processes").isEqualTo(pids);
  }

  private String submit(Caller registry, String url) {
    try {
      var reply = registry.post("/v1/directory/submissions", new SubmissionRequest(url));
      if (reply.status() == 202) {
        trial.ledger.submitted.add(url);
      }
      return Integer.toString(reply.status());
    } catch (RuntimeException e) {
      return e.toString();
    }
  }

  private int sustainableRate() {
    var urls = trial.cards(SAMPLE);
    var took =
        Trial.timed(() -> {
          trial.submitAll(urls);
          trial.awaitSettled(urls);
        });
    return (int) (SAMPLE * 1_000L / took.toMillis());
  }
}
