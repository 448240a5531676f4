package io.muster.system.resilience;

import static io.muster.system.resilience.Trial.patiently;

import io.muster.api.Json;
import io.muster.api.areg.YankRequest;
import io.muster.api.directory.SubmissionRequest;
import io.muster.system.harness.Reply;
import io.muster.system.harness.TestAgent;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Steady publishes, yanks and submissions, and a mirror that follows the feed meanwhile. */
final class Traffic implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofMillis(200);
  private static final int STEPS_PER_HOST = 12;

  private final Trial trial;
  private final Ledger ledger;
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final List<CompletableFuture<Void>> clients;
  private TestAgent publisher;
  private TestAgent cardOwner;

  Traffic(Trial trial) {
    this.trial = trial;
    ledger = trial.ledger;
    publisher = trial.stack.agent("publisher");
    cardOwner = trial.stack.agent("cards");
    clients =
        Stream.<IntConsumer>of(this::publish, this::submit, _ -> follow())
            .map(step -> CompletableFuture.runAsync(() -> repeat(step), Thread::startVirtualThread))
            .toList();
  }

  private void repeat(IntConsumer step) {
    try {
      for (int n = 1; !stopping.await(PAUSE.toMillis(), TimeUnit.MILLISECONDS); n++) {
        step.accept(n);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  // A 409 or a 410 tells a client that retries that its earlier attempt went through.
  private void publish(int n) {
    if (n % STEPS_PER_HOST == 0) {
      publisher = trial.stack.agent("publisher");
    }
    var version = "1." + n + ".0";
    var reply = insist("POST", "/v1/entries", publisher.version(version), Set.of(201, 409));
    var id = UUID.fromString(reply.at("/registry_id"));
    ledger.published.add(new Ledger.Published(publisher.id(), version, id));
    if (n % 3 == 0) {
      insist("DELETE", "/v1/entries/" + id, new YankRequest("on trial"), Set.of(200, 409, 410));
      ledger.yanked.add(id);
    }
  }

  // Each path is served twice over, so half of the submissions change a listing.
  private void submit(int n) {
    if (n % STEPS_PER_HOST == 0) {
      cardOwner = trial.stack.agent("cards");
    }
    var path = "/cards/" + (n % (STEPS_PER_HOST / 2));
    var card = Json.write(cardOwner.card().put("description", "Edition " + n));
    var url =
        cardOwner.site().serve(path, cardOwner.key().signCard(card, cardOwner.keyUrl())).url(path);
    insist("POST", "/v1/directory/submissions", new SubmissionRequest(url), Set.of(202));
    ledger.submitted.add(url);
  }

  private void follow() {
    patiently().untilAsserted(() -> trial.mirror.catchUp());
  }

  private Reply insist(String method, String path, Object body, Set<Integer> settled) {
    return patiently()
        .until(
            () -> trial.at("registry").send(method, path, body),
            reply -> {
              var retry = reply.status() == 503 && reply.header("Retry-After") != null;
              if (!retry && !settled.contains(reply.status())) {
                ledger.surprises.add(reply.toString());
              }
              return settled.contains(reply.status());
            });
  }

  /** Each client first gets an answer to the request that it is making. */
  @Override
  public void close() {
    stopping.countDown();
    clients.forEach(CompletableFuture::join);
  }
}
