package io.muster.registry.proofs;

import io.muster.cards.CardUrl;
import io.muster.registry.listings.Delister;
import io.muster.registry.listings.Listings;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.UUID;

/** Says in what right someone may delist a listing or purge its versions. */
@ApplicationScoped
public class ProvedListings {

  private final Listings listings;
  private final Proofs proofs;

  ProvedListings(Listings listings, Proofs proofs) {
    this.listings = listings;
    this.proofs = proofs;
  }

  @Transactional
  public Delister standingOf(Prover prover, UUID listingId) {
    if (prover.publisher().admin()) {
      return Delister.ADMIN;
    }
    var listing =
        listings.findByIdOptional(listingId).orElseThrow(() -> Listings.unknown(listingId));
    if (!proofs.cover(prover, CardUrl.parse(listing.cardUrl()))) {
      throw ApiException.forbidden(
          "This needs a verified proof of the card or its origin, or the admin role.");
    }
    return Delister.OWNER;
  }
}
