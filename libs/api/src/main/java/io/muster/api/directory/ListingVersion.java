package io.muster.api.directory;

import io.muster.cards.Difference;
import io.muster.signatures.Verdict;
import java.time.Instant;
import java.util.List;

/**
 * One change of a card's content.
 *
 * @param concerns what changed that matters to someone who calls the agent
 */
public record ListingVersion(
    int version,
    String digest,
    Instant seenAt,
    Verdict signature,
    List<Difference.Concern> concerns) {}
