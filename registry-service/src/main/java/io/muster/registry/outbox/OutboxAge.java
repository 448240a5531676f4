package io.muster.registry.outbox;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import javax.sql.DataSource;

/** How long the oldest event has waited for Kafka, read at each scrape. */
@Startup
@Singleton
class OutboxAge {
  private static final int TIMEOUT_SECONDS = 2;

  private final DataSource database;

  OutboxAge(DataSource database, MeterRegistry metrics) {
    this.database = database;
    Gauge.builder("muster.outbox.age", this::seconds)
        .description("The wait of the oldest event. NaN while PostgreSQL does not answer.")
        .baseUnit("seconds")
        .register(metrics);
  }

  private double seconds() {
    try (var connection = database.getConnection();
        var query = connection.createStatement()) {
      query.setQueryTimeout(TIMEOUT_SECONDS);
      try (var oldest =
          query.executeQuery(
              "select extract(epoch from now() - added_at) from outbox order by id limit 1")) {
        return oldest.next() ? oldest.getDouble(1) : 0;
      }
    } catch (SQLException _) {
      return Double.NaN;
    }
  }
}
