package io.muster.crawler.robots;

import static io.muster.cards.ProblemCode.ROBOTS_DISALLOWED;

import io.muster.crawler.failure.FetchFailure;

/** A rule in robots.txt is against the URL, as opposed to the file being unreadable. */
public final class OptedOut extends FetchFailure {

  OptedOut(String message) {
    super(ROBOTS_DISALLOWED, message);
  }
}
