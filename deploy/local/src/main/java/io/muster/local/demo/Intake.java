package io.muster.local.demo;

import io.muster.api.directory.Submission;
import io.muster.client.MusterClient;
import io.muster.client.RefusedException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Brings the samples in through the public API. It can take up where an earlier run stopped. */
record Intake(SampleSites sites, MusterClient muster) {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  void run() throws IOException, InterruptedException {
    for (var card : sites.cards) {
      submitHistory(card);
    }
    for (var card : sites.cards) {
      awaitListed(card);
    }
    for (var agent : sites.agents) {
      for (var version : agent.versions()) {
        publish(agent, version);
      }
    }
    for (var card : sites.cards) {
      var query = Map.of("card", List.of(url(card)));
      await(() -> muster.directory().search(query).total() > 0);
    }
    await(() -> muster.areg().search(Map.of()).total() >= sites.agents.size());
  }

  private void submitHistory(SampleCard card) throws IOException, InterruptedException {
    int latest = card.versions().size();
    for (int version = versionsListed(card) + 1; version < latest; version++) {
      sites.serve(card, version);
      muster.directory().submit(url(card));
      awaitListed(card);
    }
    sites.serve(card, latest);
    muster.directory().submit(url(card));
  }

  private int versionsListed(SampleCard card) {
    try {
      var listing = muster.directory().submission(url(card)).listing();
      return listing == null ? 0 : muster.directory().listing(listing.id()).version();
    } catch (RefusedException e) {
      rethrowUnless(404, e);
      return 0;
    }
  }

  private void awaitListed(SampleCard card) throws IOException, InterruptedException {
    await(() -> muster.directory().submission(url(card)).state() != Submission.State.PENDING);
    var submission = muster.directory().submission(url(card));
    if (submission.state() != Submission.State.LISTED) {
      throw new IOException(url(card) + " was not listed: " + submission.problems());
    }
  }

  private void publish(SampleAgent agent, String version) throws IOException {
    var draft = agent.draft(version, sites.web.host(agent.host()), sites.key(agent.host()));
    try {
      muster.areg().publish(draft);
    } catch (RefusedException e) {
      rethrowUnless(409, e);
    }
    var reason = agent.yanks().get(version);
    if (reason != null) {
      try {
        muster.areg().yank(muster.areg().resolve(agent.id(), version).registryId(), reason);
      } catch (RefusedException e) {
        rethrowUnless(410, e);
      }
    }
  }

  private String url(SampleCard card) {
    return sites.web.host(card.host()).cardUrl();
  }

  private static void rethrowUnless(int expectedStatus, RefusedException refusal) {
    if (refusal.status() != expectedStatus) {
      throw refusal;
    }
  }

  private static void await(BooleanSupplier condition) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new IOException("The demo's samples did not come through. See the logs.");
      }
      Thread.sleep(100);
    }
  }
}
