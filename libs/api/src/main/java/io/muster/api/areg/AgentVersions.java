package io.muster.api.areg;

import java.util.List;
import java.util.UUID;

/** One page of an agent's versions, highest first, yanked ones included. */
public record AgentVersions(
    UUID agentId, List<Version> versions, long total, long page, int perPage) {

  /** The name and description are read from the definition at publication. */
  public record Version(
      Entry entry,
      Integrity integrity,
      String name,
      String description,
      boolean publisherVerified) {}
}
