package io.muster.api.admin;

import java.time.Instant;
import java.util.List;

/** A host that an admin has shut out, with every host under it. */
public record BlockedHost(String host, String reason, Instant blockedAt) {

  public record All(List<BlockedHost> hosts) {}
}
