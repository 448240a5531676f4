package io.muster.verifier;

import io.muster.events.CrawlFetched;
import io.muster.events.CrawlVerified;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Inbox;
import io.muster.events.tracing.BatchTrace;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Adds a verdict to each of the crawler's checks, keeping their order. */
@Singleton
class VerifyCrawls {
  private final Inbox inbox;
  private final EventSender sender;
  private final Verdicts verdicts;

  VerifyCrawls(Inbox inbox, EventSender sender, Verdicts verdicts) {
    this.inbox = inbox;
    this.sender = sender;
    this.verdicts = verdicts;
  }

  @Incoming("crawl-fetched")
  @Blocking("crawls")
  void receive(ConsumerRecords<String, byte[]> records) {
    inbox.handle(
        Topic.CRAWL_FETCHED,
        records,
        checks -> {
          // All verdicts first: the sends then share a few requests, and a fault repeats none.
          var verified = checks.stream().map(this::verify).toList();
          EventSender.awaitAll(verified.stream().map(this::send).toList());
        });
  }

  private CrawlVerified verify(CrawlFetched check) {
    return new CrawlVerified(check, verdicts.on(check.fetch()));
  }

  private CompletableFuture<Void> send(CrawlVerified verified) {
    var check = verified.check();
    return BatchTrace.within(
        check, () -> sender.send(Topic.CRAWL_VERIFIED, check.cardUrl(), verified));
  }
}
