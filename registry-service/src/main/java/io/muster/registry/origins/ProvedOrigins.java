package io.muster.registry.origins;

import io.muster.api.areg.Owner;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Reserves an origin for whoever has proved it, unless an operator has assigned it. */
@Singleton
public class ProvedOrigins {

  private final ReservedOrigins origins;
  private final Event<OriginChanged> changes;

  ProvedOrigins(ReservedOrigins origins, Event<OriginChanged> changes) {
    this.origins = origins;
    this.changes = changes;
  }

  /** The origin must be locked. No holder releases it. */
  public void reserve(String origin, Optional<Owner> holder) {
    var current = origins.findByIdOptional(origin);
    // A proof over plain HTTP, or on port 80, says nothing of the HTTPS origin that it would
    // reserve.
    var isExact = PublisherOrigin.of(origin).equals(Optional.of(origin));
    if (!isExact
        || current.filter(found -> found.assigned).isPresent()
        || current.map(ReservedOrigin::holder).equals(holder)) {
      return;
    }
    holder.ifPresentOrElse(
        proved -> origins.getEntityManager().merge(new ReservedOrigin(origin, proved, false)),
        () -> origins.deleteById(origin));
    changes.fire(new OriginChanged(origin));
  }
}
