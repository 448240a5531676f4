package io.muster.api.areg;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The error body of the AREG routes. A 409 or 410 names the entry, and a 410 gives the reason. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record AregError(
    String error, String detail, @Nullable UUID registryId, @Nullable String yankReason) {}
