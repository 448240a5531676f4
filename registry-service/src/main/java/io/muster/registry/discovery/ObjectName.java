package io.muster.registry.discovery;

import io.muster.cards.CardUrl;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.util.List;

/** Names one Service or HTTPRoute. */
@Embeddable
public record ObjectName(@Enumerated(EnumType.STRING) Kind kind, String namespace, String name) {
  /** A route can claim any host name, but only one Service has this one. */
  boolean isHostOf(CardUrl card) {
    var host = name + "." + namespace + ".svc";
    return kind == Kind.SERVICE
        && List.of(host, host + ".cluster.local").contains(card.url().host());
  }

  @Override
  public String toString() {
    return kind.title() + " " + namespace + "/" + name;
  }
}
