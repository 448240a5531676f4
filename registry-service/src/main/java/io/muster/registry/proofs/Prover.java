package io.muster.registry.proofs;

import io.muster.api.areg.Owner;
import io.muster.events.Reach;
import io.muster.registry.access.Caller;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A publisher, or an approved agent that acts for one and sees only the proofs that it made. */
public record Prover(Caller publisher, @Nullable UUID accountId) {

  public static Prover of(Caller publisher) {
    return new Prover(publisher, null);
  }

  Owner holder() {
    return publisher.asOwner();
  }

  Reach reach() {
    return publisher.reach();
  }
}
