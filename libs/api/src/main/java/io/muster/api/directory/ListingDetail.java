package io.muster.api.directory;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.proofs.Proof;
import io.muster.cards.Problem;
import io.muster.cards.Registration;
import io.muster.signatures.Verdict;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listing in full.
 *
 * @param card the last accepted card
 * @param version the number of that card in the listing's history
 * @param problems the errors of the latest check if it failed, then the card's warnings
 * @param checkedAt when the card was last tried
 * @param fetchedAt when the card was last accepted
 * @param movedTo the card URL on another origin that this one now redirects to
 */
public record ListingDetail(
    @JsonUnwrapped ListingSummary summary,
    JsonNode card,
    int version,
    Verdict signature,
    List<Registration> registrations,
    List<Proof.Shown> proofs,
    List<Problem> problems,
    Instant checkedAt,
    Instant fetchedAt,
    @Nullable String movedTo) {}
