package io.muster.registry.origins;

import io.muster.api.areg.Owner;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stored reservations. */
@ApplicationScoped
public class ReservedOrigins implements PanacheRepositoryBase<ReservedOrigin, String> {

  public Optional<Owner> holderOf(@Nullable String origin) {
    return Optional.ofNullable(origin).flatMap(this::findByIdOptional).map(ReservedOrigin::holder);
  }
}
