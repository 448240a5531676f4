package io.muster.cli.directory;

import io.muster.api.directory.Submission;
import io.muster.api.directory.Submission.State;
import io.muster.cards.Problem;
import io.muster.cli.Session;
import io.muster.cli.terminal.ProgressBar;
import io.muster.client.DirectoryClient;
import io.muster.client.RefusedException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Submits many URLs at the pace that the server allows. One that is refused stops no other. */
final class Batch {
  private static final int AT_ONCE = 8;
  private static final int ASKED_IN_A_ROUND = 64;
  private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(200);
  private static final Duration SHORTEST_RETRY = Duration.ofSeconds(1);

  private final Session session;
  private final DirectoryClient directory;
  private final Duration patience;
  private final AtomicBoolean slowed = new AtomicBoolean();
  private volatile Instant lastProgress;

  Batch(Session session, Duration patience) {
    this.session = session;
    this.directory = session.client().directory();
    this.patience = patience;
    this.lastProgress = now();
  }

  List<Submission> submit(List<String> urls) {
    var taken = new ArrayList<Submission>();
    try (var bar = new ProgressBar(session.environment(), "Submitting", urls.size())) {
      urls.stream()
          .gather(Gatherers.mapConcurrent(AT_ONCE, url -> ask(url, directory::submit)))
          .forEachOrdered(submission -> {
            taken.add(submission);
            lastProgress = now();
            bar.show(taken.size());
          });
    }
    return taken;
  }

  /** The same submissions in the same order, pending only if patience ran out. */
  List<Submission> await(List<Submission> taken) {
    var results = new ArrayList<>(taken);
    var pending = new ArrayDeque<Integer>();
    IntStream.range(0, taken.size())
        .filter(i -> taken.get(i).state() == State.PENDING)
        .forEach(pending::add);
    try (var bar = new ProgressBar(session.environment(), "Checking", taken.size())) {
      while (!pending.isEmpty() && canWait(Duration.ZERO)) {
        int before = pending.size();
        var round =
            Stream.generate(pending::remove).limit(Math.min(before, ASKED_IN_A_ROUND)).toList();
        var answers =
            round.stream()
                .gather(
                    Gatherers.mapConcurrent(
                        AT_ONCE, i -> ask(taken.get(i).url(), directory::submission)))
                .toList();
        for (int i = 0; i < round.size(); i++) {
          results.set(round.get(i), answers.get(i));
          if (answers.get(i).state() == State.PENDING) {
            pending.add(round.get(i));
          }
        }
        bar.show(taken.size() - pending.size());
        if (pending.size() < before) {
          lastProgress = now();
        } else {
          session.environment().pause(BETWEEN_ROUNDS);
        }
      }
    }
    return results;
  }

  private Submission ask(String url, Function<String, Submission> question) {
    while (true) {
      try {
        return question.apply(url);
      } catch (RefusedException refusal) {
        if (refusal.status() == 401) {
          throw refusal;
        }
        var wait = refusal.retryAfter().map(time -> time.isZero() ? SHORTEST_RETRY : time);
        if (wait.isEmpty() || !canWait(wait.get())) {
          var message = String.valueOf(refusal.getMessage());
          var problem = new Problem(refusal.code(), Problem.Severity.ERROR, message, "");
          return new Submission(url, State.FAILED, null, List.of(problem));
        }
        if (!slowed.getAndSet(true)) {
          session.output().note("Waiting, as the server asks: " + refusal.getMessage());
        }
        session.environment().pause(wait.get());
      }
    }
  }

  private boolean canWait(Duration time) {
    return now().plus(time).isBefore(lastProgress.plus(patience));
  }

  private Instant now() {
    return session.environment().clock().instant();
  }
}
