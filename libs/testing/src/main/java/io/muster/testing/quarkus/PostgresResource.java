package io.muster.testing.quarkus;

import io.muster.testing.TestPostgres;
import java.util.Map;

/** Gives a Quarkus test an empty database. */
public final class PostgresResource extends SharedResource {
  @Override
  public Map<String, String> start() {
    return TestPostgres.newDatabase().settings();
  }
}
