package io.muster.registry.origins;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** An origin that only its holder may publish under. */
@Entity
@Table(name = "origins")
public class ReservedOrigin {

  @Id private String origin;
  private String holder;
  boolean assigned;

  protected ReservedOrigin() {}

  ReservedOrigin(String origin, Owner holder, boolean assigned) {
    this.assigned = assigned;
    this.origin = origin;
    this.holder = Json.text(holder);
  }

  String origin() {
    return origin;
  }

  Owner holder() {
    return Json.read(holder, Owner.class);
  }
}
