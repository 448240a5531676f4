package io.muster.registry.listings;

import io.muster.api.feed.Change;
import io.muster.cards.Problem;
import io.muster.cards.ProblemCode;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.feed.Feed;
import io.muster.registry.outbox.Outbox;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** Takes a listing, or one version of it, out of sight. */
@ApplicationScoped
@Transactional
public class Delisting {

  public static final Problem PROBLEM =
      ProblemCode.DELISTED.saying(
          "This card's owner or an admin delisted it, and only they can undo that.");

  private final Listings listings;
  private final History history;
  private final Outbox outbox;
  private final Audit audit;
  private final Clock clock;
  private final Feed feed;

  Delisting(
      Listings listings, History history, Outbox outbox, Audit audit, Clock clock, Feed feed) {
    this.clock = clock;
    this.listings = listings;
    this.history = history;
    this.outbox = outbox;
    this.audit = audit;
    this.feed = feed;
  }

  /** The listing must be locked. The crawler leaves it alone for as long as it is out. */
  public void set(Listing listing, Delister who, boolean delisted) {
    var wasDelisted = listing.isDelisted();
    listing.setDelisted(who, delisted);
    if (listing.isDelisted() == wasDelisted) {
      return;
    }
    var type = wasDelisted ? Change.Type.LISTING_ADDED : Change.Type.LISTING_REMOVED;
    feed.record(List.of(listing.news(type, List.of())));
    outbox.addAll(
        List.of(
            Listings.announcement(listing), Outbox.Message.of(listing.askAgain(clock.instant()))));
  }

  public void byCaller(Caller caller, Delister as, UUID id, boolean delisted) {
    var listing = listings.lock(id);
    set(listing, as, delisted);
    audit.record(caller, delisted ? Action.DELIST : Action.RELIST, id, listing.cardUrl());
  }

  void purge(Caller caller, UUID id, int version) {
    var listing = listings.lock(id);
    if (version == listing.version()) {
      throw new ApiException(
          409,
          "current_version",
          "This is the card being served. Submit a corrected one first, or delist the listing.");
    }
    if (!history.deleteById(new StoredVersion.Key(id, version))) {
      throw History.unknown(id);
    }
    audit.record(caller, Action.PURGE_VERSION, id, "version " + version);
  }
}
