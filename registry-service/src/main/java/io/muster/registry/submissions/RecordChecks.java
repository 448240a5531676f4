package io.muster.registry.submissions;

import io.muster.events.CrawlVerified;
import io.muster.events.Topic;
import io.muster.events.kafka.Inbox;
import io.muster.events.tracing.BatchTrace;
import io.muster.registry.listings.CheckBatch;
import io.muster.registry.listings.CheckBatches;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.common.annotation.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Clock;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Records verified checks in their listings and submissions, a batch to a transaction. */
@ApplicationScoped
class RecordChecks {

  private final Inbox inbox;
  private final CheckBatches batches;
  private final Submissions submissions;
  private final Clock clock;

  RecordChecks(Inbox inbox, CheckBatches batches, Submissions submissions, Clock clock) {
    this.inbox = inbox;
    this.batches = batches;
    this.submissions = submissions;
    this.clock = clock;
  }

  @Incoming("crawl-verified")
  @Blocking
  void receive(ConsumerRecords<String, byte[]> records) {
    inbox.handle(
        Topic.CRAWL_VERIFIED,
        records,
        checks ->
            QuarkusTransaction.requiringNew()
                .run(() -> batches.open(checks, batch -> record(checks, batch))));
  }

  private void record(List<CrawlVerified> checks, CheckBatch batch) {
    var submitted = submissions.byUrl(checks.stream().map(each -> each.check().cardUrl()).toList());
    for (var verified : checks) {
      var submission = submitted.get(verified.check().cardUrl());
      var anonymous = submission == null || submission.isAnonymous();
      var outcome = BatchTrace.within(verified, () -> batch.apply(verified, anonymous));
      if (submission != null && submission.isAnsweredBy(verified.check())) {
        submission.settle(outcome, clock.instant());
      }
    }
  }
}
