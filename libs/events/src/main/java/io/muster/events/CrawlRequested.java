package io.muster.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Asks the crawler to check a card now, and to keep checking it if it is accepted. The registry
 * sends it again while the answer is overdue.
 *
 * @param cardUrl normalised
 * @param requestedAt identifies the submission; null when the registry is only repairing the
 *     schedule of a listing whose check is overdue
 * @param lastSuccessAt null when the URL has no listing; lets a crawler that lost its database go
 *     on with a failing listing's schedule
 * @param stop turns the request around: forget this URL, and do not fetch it again unasked
 */
public record CrawlRequested(
    String cardUrl,
    @Nullable Instant requestedAt,
    Reach reach,
    @Nullable Instant lastSuccessAt,
    boolean stop) {

  public CrawlRequested(
      String cardUrl, @Nullable Instant requestedAt, Reach reach, @Nullable Instant lastSuccessAt) {
    this(cardUrl, requestedAt, reach, lastSuccessAt, false);
  }

  public static CrawlRequested stop(String cardUrl) {
    return new CrawlRequested(cardUrl, null, Reach.PUBLIC, null, true);
  }
}
