package io.muster.api.areg;

import org.jspecify.annotations.Nullable;

/**
 * What an agent's next version must be signed with.
 *
 * @param keyOrigin the origin that must serve its key; null allows any key, or none
 */
public record SigningPolicy(@Nullable String keyOrigin) {}
