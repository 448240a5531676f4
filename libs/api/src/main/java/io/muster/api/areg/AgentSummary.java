package io.muster.api.areg;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * An AREG agent at its latest live version, as search results show it.
 *
 * @param publisherVerified whether the holder of the origin of {@code publisher.url} published it
 */
public record AgentSummary(
    UUID agentId,
    UUID registryId,
    String agentVersion,
    String name,
    String description,
    Publisher publisher,
    boolean publisherVerified,
    List<String> tags,
    List<String> requiredCapabilities,
    boolean signed,
    Integrity.State integrity,
    Instant publishedAt) {}
