package io.muster.crawler.robots;

import io.muster.cards.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What came of reading an origin's robots.txt.
 *
 * @param failure why it could not be read, in which case nothing may be fetched
 * @param retryAt by the Retry-After header of a failure
 */
public record RobotsReading(
    String origin,
    Instant expiresAt,
    RobotsRules rules,
    @Nullable Problem failure,
    @Nullable Instant retryAt) {}
