package io.muster.api.directory;

import java.util.UUID;

/** Points to a listing. */
public record ListingRef(UUID id) {}
