package io.muster.registry.listings;

import io.muster.signatures.Verdict;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A listing's card got new content.
 *
 * @param before null for the first version
 * @param lastValidKey the thumbprint of the last key that validly signed any earlier version
 */
record CardChange(
    UUID listingId,
    int version,
    String digest,
    Instant seenAt,
    byte @Nullable [] before,
    byte[] after,
    Verdict verdict,
    @Nullable String lastValidKey) {}
