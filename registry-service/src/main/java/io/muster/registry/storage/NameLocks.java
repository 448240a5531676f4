package io.muster.registry.storage;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.Collection;

/**
 * Locks on things that may have no row yet, such as a URL. Each lasts until the transaction ends.
 */
@Singleton
public class NameLocks {

  private final EntityManager database;

  NameLocks(EntityManager database) {
    this.database = database;
  }

  /** Takes them in one order everywhere, so that two batches cannot deadlock. */
  public void take(Collection<String> names) {
    database
        .createNativeQuery(
            "select count(pg_advisory_xact_lock(hashtextextended(name, 0))) from unnest(?1) name")
        .setParameter(1, names.stream().sorted().distinct().toArray(String[]::new))
        .getSingleResult();
  }
}
