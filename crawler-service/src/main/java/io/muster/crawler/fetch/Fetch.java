package io.muster.crawler.fetch;

import io.muster.cards.CardReader;
import io.muster.cards.WebUrl;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.guard.Destination;
import io.muster.events.Reach;
import org.jspecify.annotations.Nullable;

/**
 * A document to get.
 *
 * @param maxBytes after decompression
 * @param leavesOrigin whether a redirect to another origin is followed, or is the answer
 */
public record Fetch(
    WebUrl url,
    Reach reach,
    int maxBytes,
    boolean leavesOrigin,
    @Nullable Validators validators,
    Gate gate) {

  /** A say on each hop, after the guard has passed it and before it is requested. */
  @FunctionalInterface
  public interface Gate {
    void admit(Destination hop) throws FetchFailure;
  }

  /** A document of a card's size, with only the guard in its way. */
  public static Fetch of(WebUrl url, Reach reach) {
    return new Fetch(url, reach, CardReader.MAX_BYTES, true, null, _ -> {});
  }

  public Fetch upTo(int bytes) {
    return new Fetch(url, reach, bytes, leavesOrigin, validators, gate);
  }

  public Fetch withinOrigin() {
    return new Fetch(url, reach, maxBytes, false, validators, gate);
  }

  public Fetch unlessUnchanged(@Nullable Validators since) {
    return new Fetch(url, reach, maxBytes, leavesOrigin, since, gate);
  }

  public Fetch through(Gate each) {
    return new Fetch(url, reach, maxBytes, leavesOrigin, validators, each);
  }
}
