package io.muster.registry.moderation;

import io.muster.api.admin.Report;
import io.muster.registry.access.Caller;
import io.muster.registry.agents.Agents;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.http.Paging;
import io.muster.registry.listings.Listings;
import io.muster.web.ApiException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;

/** Takes abuse reports from anyone, and gives them to admins. */
@ApplicationScoped
class Reports implements PanacheRepositoryBase<StoredReport, UUID> {

  // Keeps strangers from filling the database; by then the target has the admins' attention.
  private static final int MAX_OPEN_PER_TARGET = 20;

  private final Listings listings;
  private final Agents agents;
  private final Audit audit;
  private final Clock clock;

  Reports(Listings listings, Agents agents, Audit audit, Clock clock) {
    this.listings = listings;
    this.agents = agents;
    this.audit = audit;
    this.clock = clock;
  }

  @Transactional
  Report file(Report.Request request) {
    var listingId = request.listingId();
    var open =
        listingId != null
            ? count("listingId = ?1 and resolvedAt is null", listings.lock(listingId).id())
            : count(
                "agentId = ?1 and resolvedAt is null",
                agents.lock(Objects.requireNonNull(request.agentId())).id());
    if (open >= MAX_OPEN_PER_TARGET) {
      throw ApiException.rateLimited(
          MAX_OPEN_PER_TARGET + " reports about this are already waiting for the admins.",
          Duration.ofDays(1));
    }
    var report = new StoredReport(request, clock.instant());
    persist(report);
    return report.describe();
  }

  @Transactional
  Report.Page page(boolean resolved, Paging paging) {
    var query =
        find(
            resolved
                ? "resolvedAt is not null order by filedAt desc, id"
                : "resolvedAt is null order by filedAt, id");
    var total = query.count();
    var first = (int) Math.min(paging.offset(), total);
    var reports =
        query.range(first, first + paging.perPage() - 1).list().stream()
            .map(StoredReport::describe)
            .toList();
    return new Report.Page(reports, total, paging.page(), paging.perPage());
  }

  @Transactional
  Report resolve(Caller admin, UUID id, String resolution) {
    var report =
        findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
            .orElseThrow(() -> ApiException.notFound("There is no report " + id + "."));
    report.resolve(resolution, clock.instant());
    audit.record(admin, Action.RESOLVE_REPORT, id, resolution);
    return report.describe();
  }
}
