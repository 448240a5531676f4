package io.muster.registry.moderation;

import io.muster.api.admin.Report;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An abuse report. */
@Entity
@Table(name = "reports")
public class StoredReport {

  @Id private UUID id;
  private @Nullable UUID listingId;
  private @Nullable UUID agentId;
  private String reason;
  private @Nullable String contact;
  private Instant filedAt;
  private @Nullable Instant resolvedAt;
  private @Nullable String resolution;

  protected StoredReport() {}

  StoredReport(Report.Request request, Instant now) {
    this.id = UUID.randomUUID();
    this.listingId = request.listingId();
    this.agentId = request.agentId();
    this.reason = request.reason();
    this.contact = request.contact();
    this.filedAt = now;
  }

  void resolve(String note, Instant now) {
    resolution = note;
    resolvedAt = now;
  }

  Report describe() {
    return new Report(id, listingId, agentId, reason, contact, filedAt, resolvedAt, resolution);
  }
}
