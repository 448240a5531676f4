package io.muster.registry.storage;

import io.muster.web.ApiException;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/**
 * Queries for the public read routes. Each goes to PostgreSQL, so it sees every acknowledged write,
 * but takes no thread and no ORM session.
 */
@Singleton
public class Reads {

  private static final Logger LOG = Logger.getLogger(Reads.class);
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final io.vertx.sqlclient.Pool pool;

  Reads(Pool pool) {
    this.pool = pool.getDelegate();
  }

  public <T> Uni<List<T>> all(String sql, Tuple arguments, Function<Row, T> mapper) {
    return query(sql, arguments)
        .map(rows -> {
          var mapped = new ArrayList<T>(rows.size());
          rows.forEach(row -> mapped.add(mapper.apply(row)));
          return mapped;
        });
  }

  public Uni<Row> one(String sql, Tuple arguments, Supplier<ApiException> whenMissing) {
    return query(sql, arguments)
        .map(rows -> {
          if (rows.size() == 0) {
            throw whenMissing.get();
          }
          return rows.iterator().next();
        });
  }

  private Uni<RowSet<Row>> query(String sql, Tuple arguments) {
    return Uni.createFrom()
        .completionStage(() -> pool.preparedQuery(sql).execute(arguments).toCompletionStage())
        .ifNoItem()
        .after(TIMEOUT)
        .fail()
        .onFailure()
        .transform(Reads::unavailable);
  }

  public static ApiException unavailable(Throwable cause) {
    LOG.warnf("The database failed a request: %s", cause.toString());
    return ApiException.unavailable("The registry cannot reach its database. Try again shortly.");
  }
}
