package io.muster.crawler.checks;

import io.muster.cards.Problem;
import io.muster.events.CardFetch;
import io.muster.events.Reach;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a check of a card URL ended. */
public sealed interface CheckResult {

  /** What the other services are told. */
  CardFetch fetch();

  /** A name for metrics. */
  String outcome();

  /** The host answered 304. */
  record Unchanged(CardFetch.Served fetch) implements CheckResult {
    @Override
    public String outcome() {
      return "unchanged";
    }
  }

  /**
   * The host sent an acceptable card.
   *
   * @param toStore null if it gave no validators, and so will never answer 304
   */
  record Fetched(CardFetch.Served fetch, @Nullable StoredCard toStore) implements CheckResult {
    @Override
    public String outcome() {
      return "fetched";
    }
  }

  /**
   * Another origin served the card, after a redirect.
   *
   * @param reach all that the redirect left of the check's own
   */
  record Moved(CardFetch.Served fetch, Reach reach) implements CheckResult {
    @Override
    public String outcome() {
      return "moved";
    }
  }

  /** No card, or a refused one. */
  record Failed(CardFetch.Failed fetch, @Nullable Instant retryAt) implements CheckResult {

    Failed(List<Problem> problems, boolean optedOut, @Nullable Instant retryAt) {
      this(new CardFetch.Failed(problems, optedOut), retryAt);
    }

    @Override
    public String outcome() {
      return fetch.problems().stream()
          .filter(problem -> problem.severity() == Problem.Severity.ERROR)
          .map(Problem::code)
          .findFirst()
          .orElseThrow();
    }
  }
}
