package io.muster.api.areg;

import java.time.Instant;
import java.util.UUID;

/** The answer to a publish. */
public record Receipt(UUID registryId, Instant publishedAt) {}
