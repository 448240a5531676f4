package io.muster.crawler.schedule;

import io.muster.crawler.checks.StoredCard;
import io.muster.events.Reach;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A check that this replica has taken on.
 *
 * @param checkedAt rises with each claim of the URL, so it also tells this claim from a later one
 * @param requestedAt the submission that it answers, if any
 */
record Claim(
    String cardUrl,
    Instant checkedAt,
    @Nullable Instant requestedAt,
    @Nullable String traceParent,
    Reach reach,
    Standing standing,
    @Nullable StoredCard stored) {}
