package io.muster.registry.listings;

import io.muster.cards.Problem;
import io.muster.cards.ProblemCode;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.outbox.Outbox;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.UUID;

/** Takes a listing, or one version of it, out of sight. */
@ApplicationScoped
@Transactional
public class Delisting {

  public static final Problem PROBLEM =
      ProblemCode.DELISTED.saying(
          "This card was delisted. Ask the registry's admins to undo that.");

  private final Listings listings;
  private final History history;
  private final Outbox outbox;
  private final Audit audit;

  Delisting(Listings listings, History history, Outbox outbox, Audit audit) {
    this.listings = listings;
    this.history = history;
    this.outbox = outbox;
    this.audit = audit;
  }

  void setDelisted(Caller caller, UUID id, boolean delisted) {
    var listing = listings.lock(id);
    listing.setDelisted(delisted);
    outbox.add(Listings.announcement(listing));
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
