package io.muster.registry.submissions;

import io.muster.cards.CardUrl;
import io.muster.registry.access.Caller;
import io.muster.registry.listings.Listing;
import java.util.Optional;

/** Fired inside the submission's transaction, which holds the lock on the URL. */
public record SubmittedWithToken(Caller caller, CardUrl url, Optional<Listing> listing) {}
