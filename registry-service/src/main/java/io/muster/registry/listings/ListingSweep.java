package io.muster.registry.listings;

import io.muster.api.feed.Change;
import io.muster.events.CrawlRequested;
import io.muster.registry.feed.Feed;
import io.muster.registry.outbox.Outbox;
import io.muster.registry.storage.Batches;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/** What the passing of time does to listings, with no check to prompt it. */
@Singleton
class ListingSweep {

  private final Listings listings;
  private final Outbox outbox;
  private final Clock clock;
  private final Feed feed;

  ListingSweep(Listings listings, Outbox outbox, Clock clock, Feed feed) {
    this.listings = listings;
    this.outbox = outbox;
    this.clock = clock;
    this.feed = feed;
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void sweep() {
    Batches.untilDone(this::expireFailing);
    Batches.untilDone(this::askAgainForOverdue);
  }

  private int expireFailing() {
    var now = clock.instant();
    var due = listings.lockWhere("life.expiresAt <= ?1", now, Batches.SIZE);
    // A check may have succeeded while the lock was awaited.
    var expired = due.stream().filter(listing -> listing.life().isExpiring()).toList();
    expired.forEach(listing -> listing.life().expire());
    outbox.addAll(expired.stream().map(Listings::announcement).toList());
    feed.record(
        expired.stream()
            .filter(listing -> !listing.isDelisted())
            .map(listing -> listing.news(Change.Type.LISTING_CHANGED, List.of()))
            .toList());
    return due.size();
  }

  // This repairs the crawler's schedule after a loss of Kafka or of its database.
  private int askAgainForOverdue() {
    if (outbox.isBackedUp()) {
      return 0;
    }
    var now = clock.instant();
    var overdue = listings.lockWhere("overdueAt <= ?1", now, Batches.SIZE);
    outbox.addAll(
        overdue.stream()
            .<CrawlRequested>map(listing -> listing.askAgain(now))
            .map(Outbox.Message::of)
            .toList());
    return overdue.size();
  }
}
