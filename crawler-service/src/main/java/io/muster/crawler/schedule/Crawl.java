package io.muster.crawler.schedule;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.cards.CardUrl;
import io.muster.cards.ProblemCode;
import io.muster.crawler.Lane;
import io.muster.crawler.checks.CardChecker;
import io.muster.crawler.failure.Busy;
import io.muster.crawler.failure.Interruptibly;
import io.muster.crawler.failure.Stopping;
import io.muster.events.CrawlFetched;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Outage;
import io.muster.events.tracing.Spans;
import io.opentelemetry.api.trace.Span;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import org.jboss.logging.Logger;

/**
 * Carries out a claim. The event goes out before the schedule moves on, so a crash at any point
 * repeats the check and never loses it.
 */
@Singleton
final class Crawl {

  private static final Logger LOG = Logger.getLogger(Crawl.class);

  private static final Duration AFTER_A_FAULT = Duration.ofHours(1);

  private final CardChecker checker;
  private final Cadence cadence;
  private final Settlements settlements;
  private final EventSender sender;
  private final MeterRegistry metrics;
  private final Spans spans;

  Crawl(
      CardChecker checker,
      Cadence cadence,
      Settlements settlements,
      EventSender sender,
      MeterRegistry metrics,
      Spans spans) {
    this.checker = checker;
    this.cadence = cadence;
    this.settlements = settlements;
    this.sender = sender;
    this.metrics = metrics;
    this.spans = spans;
    List.of("fetched", "unchanged", "moved", "put_off", "fault").forEach(this::checks);
    EnumSet.range(ProblemCode.URL_INVALID, ProblemCode.SECRET_PRESENT)
        .forEach(code -> checks(code.code()));
  }

  /** Throws if PostgreSQL or Kafka is down or the service is stopping. The lease then runs out. */
  void carryOut(Claim claim) {
    spans.run("check card", claim.traceParent(), () -> settle(claim));
  }

  private void settle(Claim claim) {
    String outcome;
    try {
      outcome = checkAndReport(claim);
    } catch (Busy busy) {
      settlements.putOff(claim, busy.retryAfter());
      outcome = "put_off";
    } catch (RuntimeException fault) {
      if (fault instanceof Stopping || Outage.explains(fault)) {
        throw fault;
      }
      // Left to its lease, a check that trips a fault of ours would hit the host again and again.
      LOG.errorf(fault, "The check of %s failed unexpectedly", claim.cardUrl());
      settlements.putOff(claim, AFTER_A_FAULT);
      outcome = "fault";
    }
    checks(outcome).increment();
    Span.current().setAttribute("muster.outcome", outcome);
  }

  private Counter checks(String outcome) {
    return metrics.counter("muster.crawler.checks", "outcome", outcome);
  }

  private String checkAndReport(Claim claim) {
    var url = CardUrl.parse(claim.cardUrl());
    var result = checker.check(url, claim.reach(), claim.stored(), Lane.CRAWL);
    var next =
        cadence.after(claim.standing(), result, claim.requestedAt() != null, claim.checkedAt());
    var event =
        new CrawlFetched(
            claim.cardUrl(),
            claim.requestedAt(),
            claim.reach(),
            claim.checkedAt(),
            next.nextCheckAt(),
            next.failures(),
            result.fetch());
    Interruptibly.await(sender.send(Topic.CRAWL_FETCHED, claim.cardUrl(), event));
    settlements.finish(claim, result, next);
    return result.outcome();
  }
}
