package io.muster.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Audit records, newest first. {@code next} is the {@code before} of the following page. */
public record AuditPage(List<AuditRecord> records, @Nullable Long next) {

  /** Who did what to which agent, listing or origin, and when. */
  public record AuditRecord(
      long id,
      Instant at,
      String issuer,
      String subject,
      String action,
      String target,
      String detail) {}
}
