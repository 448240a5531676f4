package io.muster.events;

import io.muster.api.areg.Integrity;
import java.util.UUID;

/** An entry's definition or key went from one state to another. */
public record IntegrityChanged(
    UUID registryId,
    UUID agentId,
    String agentVersion,
    Integrity.State previous,
    Integrity integrity) {}
