package io.muster.crawler.checks;

import io.muster.cards.CardUrl;
import io.muster.crawler.Lane;
import io.muster.crawler.budget.HostBudget;
import io.muster.crawler.failure.Busy;
import io.muster.crawler.fetch.Fetcher;
import io.muster.crawler.robots.Robots;
import io.muster.events.Reach;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Checks cards, for the schedule and for waiting calls alike. */
@Singleton
public final class CardChecker {

  private final Fetcher fetcher;
  private final Robots robots;
  private final HostBudget budget;

  CardChecker(Fetcher fetcher, Robots robots, HostBudget budget) {
    this.fetcher = fetcher;
    this.robots = robots;
    this.budget = budget;
  }

  /**
   * Blocks until the check is done.
   *
   * @throws Busy if it has to be put off
   */
  public CheckResult check(CardUrl url, Reach reach, @Nullable StoredCard stored, Lane lane) {
    try (var visit = fetcher.begin(lane)) {
      return new CardCheck(visit, robots.gateFor(visit), budget, url, reach, stored).run();
    }
  }
}
