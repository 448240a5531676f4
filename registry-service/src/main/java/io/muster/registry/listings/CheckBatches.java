package io.muster.registry.listings;

import io.muster.cards.CardUrl;
import io.muster.events.CardFetch;
import io.muster.events.CrawlVerified;
import io.muster.registry.RegistrySettings;
import io.muster.registry.feed.Feed;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.outbox.Outbox;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;

/** Locks every URL that some checks touch, and announces what applying them changed. */
@Singleton
public class CheckBatches {

  private final Listings listings;
  private final History history;
  private final Outbox outbox;
  private final int domainQuota;
  private final BlockedHosts blockedHosts;
  private final Feed feed;
  private final ShownProofs proofs;

  CheckBatches(
      Listings listings,
      History history,
      Outbox outbox,
      RegistrySettings settings,
      BlockedHosts blockedHosts,
      Feed feed,
      ShownProofs proofs) {
    this.listings = listings;
    this.history = history;
    this.outbox = outbox;
    this.domainQuota = settings.anonymousListingsPerDomain();
    this.blockedHosts = blockedHosts;
    this.feed = feed;
    this.proofs = proofs;
  }

  public void open(List<CrawlVerified> checks, Consumer<CheckBatch> work) {
    var urls = new HashSet<String>();
    for (var verified : checks) {
      urls.add(verified.check().cardUrl());
      if (verified.check().fetch() instanceof CardFetch.Served served) {
        urls.add(served.cardUrl());
      }
    }
    var batch =
        new CheckBatch(
            listings.lock(urls),
            listings,
            history,
            domain -> listings.addedAnonymously(domain) >= domainQuota,
            blockedHosts.among(urls.stream().map(url -> CardUrl.parse(url).url().host()).toList()),
            proofs.of(urls));
    work.accept(batch);
    outbox.addAll(batch.announcements());
    feed.record(batch.news());
  }
}
