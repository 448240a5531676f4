package io.muster.testing;

import io.muster.embedded.Loopback;
import io.muster.embedded.postgres.Database;
import io.muster.embedded.postgres.Postgres;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** One real PostgreSQL for the JVM, started on first use. */
public final class TestPostgres {
  private static final Database SUPERUSER = TestServers.inContainers() ? container() : embedded();
  private static final AtomicInteger databases = new AtomicInteger();

  private TestPostgres() {}

  /** An empty database that nobody else uses. */
  public static Database newDatabase() {
    var name = "test_" + databases.incrementAndGet();
    var database =
        new Database(SUPERUSER.host(), SUPERUSER.port(), name, name, SUPERUSER.password());
    try {
      SUPERUSER.create(database);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return database;
  }

  private static Database embedded() {
    var cache = Path.of(System.getProperty("user.home"), ".cache", "muster", "postgres");
    var folder = Scratch.folder("postgres");
    var postgres = new Postgres(cache, folder, folder.resolve("log"), Loopback.freePort());
    try {
      TestServers.run(postgres);
      return postgres.superuser();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("PostgreSQL did not start", e);
    }
  }

  private static Database container() {
    var container = Scratch.closeAtExit(new PostgreSQLContainer("postgres:17"));
    container.start();
    return new Database(
        container.getHost(),
        container.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT),
        container.getDatabaseName(),
        container.getUsername(),
        container.getPassword());
  }
}
