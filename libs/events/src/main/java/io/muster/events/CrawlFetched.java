package io.muster.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One check of a card by the crawler.
 *
 * @param cardUrl the URL that was checked
 * @param requestedAt the submission that this answers; null for a scheduled check
 * @param checkedAt rises with each check of the URL, in whole microseconds, so it orders them
 * @param nextCheckAt null when the crawler will not try this URL again unasked
 * @param failuresInARow failed scheduled checks, up to this one; a repeat after a crash adds none
 */
public record CrawlFetched(
    String cardUrl,
    @Nullable Instant requestedAt,
    Reach reach,
    Instant checkedAt,
    @Nullable Instant nextCheckAt,
    int failuresInARow,
    CardFetch fetch) {}
