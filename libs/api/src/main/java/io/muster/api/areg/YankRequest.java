package io.muster.api.areg;

/** Retracts an entry for good. */
public record YankRequest(String yankReason) {}
