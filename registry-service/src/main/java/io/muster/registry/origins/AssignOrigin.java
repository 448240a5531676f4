package io.muster.registry.origins;

import io.muster.api.Json;
import io.muster.api.areg.Origins;
import io.muster.api.areg.Owner;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.storage.NameLocks;
import io.muster.web.ApiException;
import io.quarkus.panache.common.Sort;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.transaction.Transactional;
import java.util.List;

/** An operator's say on who may publish under an origin. */
@ApplicationScoped
@Transactional
class AssignOrigin {

  private final ReservedOrigins origins;
  private final NameLocks locks;
  private final Audit audit;
  private final Event<OriginChanged> changes;

  AssignOrigin(
      ReservedOrigins origins, NameLocks locks, Audit audit, Event<OriginChanged> changes) {
    this.origins = origins;
    this.locks = locks;
    this.audit = audit;
    this.changes = changes;
  }

  Origins all() {
    return new Origins(
        origins.listAll(Sort.by("origin")).stream()
            .map(reserved -> new Origins.Reserved(reserved.origin(), reserved.holder()))
            .toList());
  }

  void assign(Caller admin, String origin, Owner holder) {
    locks.take(List.of(origin));
    origins.getEntityManager().merge(new ReservedOrigin(origin, holder, true));
    audit.record(admin, Action.ASSIGN_ORIGIN, origin, Json.text(holder));
    changes.fire(new OriginChanged(origin));
  }

  void release(Caller admin, String origin) {
    locks.take(List.of(origin));
    if (!origins.deleteById(origin)) {
      throw ApiException.notFound(origin + " is not reserved.");
    }
    audit.record(admin, Action.RELEASE_ORIGIN, origin, "");
    changes.fire(new OriginChanged(origin));
  }
}
