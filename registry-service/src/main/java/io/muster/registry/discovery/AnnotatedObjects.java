package io.muster.registry.discovery;

import io.muster.cards.CardUrl;
import io.muster.registry.storage.NameLocks;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The stored copy of the cluster's annotations. */
@ApplicationScoped
@Transactional
class AnnotatedObjects {
  private final EntityManager database;
  private final NameLocks locks;
  private final DiscoveredCards cards;

  AnnotatedObjects(EntityManager database, NameLocks locks, DiscoveredCards cards) {
    this.database = database;
    this.locks = locks;
    this.cards = cards;
  }

  Map<ObjectName, String> all() {
    return database
        .createQuery("from AnnotatedObject", AnnotatedObject.class)
        .getResultList()
        .stream()
        .collect(Collectors.toMap(stored -> stored.object, stored -> stored.cardUrl));
  }

  /** Reads the annotation under a lock, so that no replica can store an older one over it. */
  void refresh(ObjectName object, Supplier<Optional<CardUrl>> annotation) {
    locks.take(List.of(object.toString()));
    var card = annotation.get();
    var stored = database.find(AnnotatedObject.class, object);
    if (card.isEmpty()) {
      if (stored != null) {
        database.remove(stored);
      }
    } else if (stored == null || !stored.cardUrl.equals(card.get().toString())) {
      cards.adopt(card.get(), object);
      database.merge(new AnnotatedObject(object, card.get().toString()));
    }
  }
}
