package io.muster.api.feed;

import io.muster.cards.Difference.Concern;
import java.util.Collections;
import java.util.List;
import java.util.UUID;

/**
 * The changes that a subscriber wants. An empty list rules nothing out.
 *
 * @param ids of AREG agents and of listings
 * @param concerns narrows {@code listing_changed} alone
 */
public record ChangeFilter(List<Change.Type> types, List<UUID> ids, List<Concern> concerns) {

  public boolean wants(Change change) {
    var entry = change.entry();
    var listing = change.listing();
    var aboutOurs =
        ids.isEmpty()
            || (entry != null && ids.contains(entry.agentId()))
            || (listing != null && ids.contains(listing.id()));
    var matters =
        concerns.isEmpty()
            || change.type() != Change.Type.LISTING_CHANGED
            || (listing != null && !Collections.disjoint(concerns, listing.concerns()));
    return aboutOurs && matters && (types.isEmpty() || types.contains(change.type()));
  }
}
