package io.muster.api.directory;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * A listing as search results show it.
 *
 * @param traits declared by the publisher, except {@code signed} and {@code claimed}
 * @param skills the skills' names
 * @param updatedAt when the card's content last changed
 */
public record ListingSummary(
    UUID id,
    String cardUrl,
    String name,
    String description,
    ListingStatus status,
    List<String> traits,
    List<String> skills,
    Instant createdAt,
    Instant updatedAt) {}
