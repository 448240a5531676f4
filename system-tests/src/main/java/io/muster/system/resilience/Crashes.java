package io.muster.system.resilience;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Random;

/** SIGKILLs under traffic, in a seeded order that takes each process in turn. */
final class Crashes {
  private static final int KILLS_BETWEEN_COMPARISONS = 25;

  private final Trial trial;
  private final Random random;
  private final Deque<String> victims = new ArrayDeque<>();

  private int kills;

  Crashes(Trial trial, Random random) {
    this.trial = trial;
    this.random = random;
  }

  void inflict(int total) throws InterruptedException {
    while (kills < total) {
      int until = Math.min(total, kills + KILLS_BETWEEN_COMPARISONS);
      try (var _ = new Traffic(trial)) {
        while (kills < until) {
          burst(Math.min(until - kills, 1 + random.nextInt(3)));
        }
      }
      trial.recoveries.add(Comparison.await(trial));
      report("all agrees on " + trial.ledger);
    }
  }

  // The later kills of a burst hit a system that is still recovering.
  private void burst(int size) throws InterruptedException {
    var names = new ArrayList<String>();
    while (names.size() < size) {
      Thread.sleep(random.nextInt(500, 2_500));
      names.add(nextVictim());
      new Processes(trial.stack).kill(names.getLast());
      kills++;
    }
    trial.awaitRecovery();
    report("recovered from " + String.join(", ", names));
  }

  private String nextVictim() {
    if (victims.isEmpty()) {
      var round = new ArrayList<>(Processes.ALL);
      Collections.shuffle(round, random);
      victims.addAll(round);
    }
    return victims.remove();
  }

  private void report(String what) {
    var took = trial.recoveries.getLast();
    System.out.printf("  %3d kills, %5.1f s: %s%n", kills, took.toMillis() / 1e3, what);
  }
}
