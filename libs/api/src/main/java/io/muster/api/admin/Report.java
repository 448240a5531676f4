package io.muster.api.admin;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A complaint about a listing or an AREG agent. Its text is a stranger's. */
public record Report(
    UUID id,
    @Nullable UUID listingId,
    @Nullable UUID agentId,
    String reason,
    @Nullable String contact,
    Instant filedAt,
    @Nullable Instant resolvedAt,
    @Nullable String resolution) {

  /** What anyone may file. It names a listing or an agent. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Request(
      @Nullable UUID listingId, @Nullable UUID agentId, String reason, @Nullable String contact) {}

  /** What an admin did about it. */
  public record Resolution(String resolution) {}

  public record Page(List<Report> reports, long total, long page, int perPage) {}
}
