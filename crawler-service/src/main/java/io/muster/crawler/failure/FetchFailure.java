package io.muster.crawler.failure;

import io.muster.cards.Problem;
import io.muster.cards.ProblemCode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A document could not be fetched. Anyone may read the message, so it holds no address and nothing
 * from a response.
 */
public class FetchFailure extends Exception {

  private final transient Problem problem;
  private final @Nullable Instant retryAt;

  public FetchFailure(ProblemCode code, String message) {
    this(code.saying(message), null);
  }

  public FetchFailure(Problem problem, @Nullable Instant retryAt) {
    super(problem.message(), null, false, false);
    this.problem = problem;
    this.retryAt = retryAt;
  }

  public Problem problem() {
    return problem;
  }

  /** When the host asked to be tried again, if it did. */
  public @Nullable Instant retryAt() {
    return retryAt;
  }
}
