package io.muster.registry.moderation;

import io.muster.api.admin.BlockedHost;
import io.muster.cards.CardUrl;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.hosts.StoredBlock;
import io.muster.registry.listings.Delister;
import io.muster.registry.listings.Delisting;
import io.muster.registry.listings.Listings;
import io.muster.registry.storage.Batches;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.panache.common.Sort;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.stream.Gatherers;

/** Blocks a host and hides its listings, or undoes both. Doing either again is harmless. */
@Singleton
class BlockHost {

  private final BlockedHosts blocks;
  private final Listings listings;
  private final Delisting delisting;
  private final Audit audit;
  private final Clock clock;

  BlockHost(BlockedHosts blocks, Listings listings, Delisting delisting, Audit audit, Clock clock) {
    this.blocks = blocks;
    this.listings = listings;
    this.delisting = delisting;
    this.audit = audit;
    this.clock = clock;
  }

  BlockedHost.All all() {
    return new BlockedHost.All(
        QuarkusTransaction.requiringNew()
            .call(() ->
                blocks.listAll(Sort.by("host")).stream().map(StoredBlock::describe).toList()));
  }

  BlockedHost block(Caller admin, String host, String reason) {
    var block = new BlockedHost(host, reason, clock.instant());
    QuarkusTransaction.requiringNew()
        .run(() -> {
          blocks.getEntityManager().merge(new StoredBlock(block));
          audit.record(admin, Action.BLOCK_HOST, host, reason);
        });
    updateListingsUnder(host);
    return block;
  }

  void unblock(Caller admin, String host) {
    QuarkusTransaction.requiringNew()
        .run(() -> {
          if (blocks.deleteById(host)) {
            audit.record(admin, Action.UNBLOCK_HOST, host, "");
          }
        });
    updateListingsUnder(host);
  }

  private void updateListingsUnder(String host) {
    var urls = QuarkusTransaction.requiringNew().call(() -> listings.urlsAtOrUnder(host));
    urls.stream()
        .gather(Gatherers.windowFixed(Batches.SIZE))
        .forEach(batch -> QuarkusTransaction.requiringNew().run(() -> update(batch)));
  }

  // Each listing follows all the blocks, since another may still cover it.
  private void update(List<String> urls) {
    var locked = listings.lock(urls);
    var blocked = blocks.among(urls.stream().map(BlockHost::hostOf).toList());
    locked.forEach((url, listing) ->
        delisting.set(listing, Delister.HOST_BLOCK, blocked.contains(hostOf(url))));
  }

  private static String hostOf(String cardUrl) {
    return CardUrl.parse(cardUrl).url().host();
  }
}
