package io.muster.registry.origins;

/** An origin got or lost a holder. Observers run inside the same transaction. */
public record OriginChanged(String origin) {}
