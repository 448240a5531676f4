package io.muster.registry.storage;

import io.muster.registry.RegistrySettings;
import io.muster.web.ApiException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.mutiny.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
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
  private final Semaphore room;
  private final Vertx vertx;

  Reads(Vertx vertx, Pool pool, RegistrySettings settings) {
    this.vertx = vertx;
    this.pool = pool.getDelegate();
    this.room = new Semaphore(settings.maxWaitingReads());
  }

  /** For a select that calls the id {@code wanted}. Its first row is the answer. */
  public Lookup lookup(String select) {
    return new Lookup(vertx, this, select);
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
        .completionStage(() -> {
          takePlace();
          return run(sql, arguments, 1).toCompletionStage();
        })
        .onFailure(failure -> !(failure instanceof ApiException))
        .transform(Reads::unavailable);
  }

  void takePlace() {
    if (!room.tryAcquire()) {
      throw ApiException.unavailable("Too many reads are waiting. Try again shortly.");
    }
  }

  // A query keeps its places until it ends, since the pool holds it even after its callers have
  // left.
  Future<RowSet<Row>> run(String sql, Tuple arguments, int places) {
    try {
      return pool.preparedQuery(sql)
          .execute(arguments)
          .andThen(_ -> room.release(places))
          .timeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (RuntimeException e) {
      room.release(places);
      return Future.failedFuture(e);
    }
  }

  public static ApiException unavailable(Throwable cause) {
    LOG.warnf("The database failed a request: %s", cause.toString());
    return ApiException.unavailable("The registry cannot reach its database. Try again shortly.");
  }
}
