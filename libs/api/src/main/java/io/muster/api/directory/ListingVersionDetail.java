package io.muster.api.directory;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.Difference;
import java.util.List;

/** A version's card, and how it differs from the one kept before it. */
public record ListingVersionDetail(
    @JsonUnwrapped ListingVersion summary, JsonNode card, List<Difference> differences) {}
