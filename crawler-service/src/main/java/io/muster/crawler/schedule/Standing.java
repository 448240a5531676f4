package io.muster.crawler.schedule;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a URL has fared, which decides when it is checked next.
 *
 * @param lastSuccessAt null if it never gave a card
 * @param failures scheduled checks that have failed since then
 * @param goneSince when it opted out, moved, or had failed for too long
 * @param nextCheckAt null if it is not checked again unasked
 */
record Standing(
    @Nullable Instant lastSuccessAt,
    int failures,
    @Nullable Instant goneSince,
    @Nullable Instant nextCheckAt) {}
