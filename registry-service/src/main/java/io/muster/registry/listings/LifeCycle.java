package io.muster.registry.listings;

import io.muster.api.Json;
import io.muster.api.directory.ListingStatus;
import io.muster.cards.Problem;
import io.muster.events.CardFetch;
import io.muster.events.CrawlFetched;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a listing's checks have gone, which takes it from {@code active} to {@code gone}. */
@Embeddable
public class LifeCycle {
  private static final Duration GONE_AFTER = Duration.ofDays(30);
  private static final int FAILURES_UNTIL_STALE = 2;

  private Instant checkedAt = Instant.EPOCH;
  private Instant fetchedAt = Instant.EPOCH;
  private @Nullable String movedTo;
  private String errors = "[]";
  private int failedChecks;
  private @Nullable Instant expiresAt;

  @Enumerated(EnumType.STRING)
  private ListingStatus status = ListingStatus.ACTIVE;

  void succeed(CrawlFetched check) {
    checkedAt = check.checkedAt();
    fetchedAt = checkedAt;
    status = ListingStatus.ACTIVE;
    movedTo = null;
    errors = "[]";
    failedChecks = 0;
    expiresAt = null;
  }

  /** Only scheduled checks count, or anyone could make a listing stale. */
  void fail(CrawlFetched check, CardFetch.Failed failed) {
    checkedAt = check.checkedAt();
    errors = Json.text(failed.problems().stream().filter(LifeCycle::isError).toList());
    if (check.requestedAt() == null && failedChecks < check.failuresInARow()) {
      failedChecks++;
    }
    expiresAt = fetchedAt.plus(GONE_AFTER);
    if (status == ListingStatus.GONE || failed.optedOut() || !checkedAt.isBefore(expiresAt)) {
      expire();
    } else if (failedChecks >= FAILURES_UNTIL_STALE) {
      status = ListingStatus.STALE;
    }
  }

  void moveTo(CrawlFetched check, String newUrl) {
    checkedAt = check.checkedAt();
    movedTo = newUrl;
    errors = "[]";
    expire();
  }

  void expire() {
    status = ListingStatus.GONE;
    expiresAt = null;
  }

  boolean isExpiring() {
    return expiresAt != null;
  }

  ListingStatus status() {
    return status;
  }

  Instant checkedAt() {
    return checkedAt;
  }

  Instant fetchedAt() {
    return fetchedAt;
  }

  @Nullable String movedTo() {
    return movedTo;
  }

  List<Problem> errors() {
    return List.of(Json.read(errors, Problem[].class));
  }

  private static boolean isError(Problem problem) {
    return problem.severity() == Problem.Severity.ERROR;
  }
}
