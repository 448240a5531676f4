package io.muster.registry.storage;

import io.muster.web.ApiException;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.RowSet;
import io.vertx.sqlclient.Tuple;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Finds a row by an id. Lookups that reach an event loop in one turn share a query. It starts after
 * the last of them arrived, so each still sees every acknowledged write.
 */
public final class Lookup {
  private static final int MOST_TOGETHER = 64;

  private record Asker(UUID id, Context context, UniEmitter<? super Row> answer) {}

  /** Open until its query starts. */
  private static final class Party {
    private final List<Asker> askers = new ArrayList<>();
    private boolean closed;

    synchronized boolean admit(Asker asker) {
      return !closed && askers.size() < MOST_TOGETHER && askers.add(asker);
    }

    synchronized List<Asker> close() {
      closed = true;
      return askers;
    }
  }

  private final Vertx vertx;
  private final Reads reads;
  private final String query;

  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Party> forming = new ThreadLocal<>();

  Lookup(Vertx vertx, Reads reads, String select) {
    this.vertx = vertx;
    this.reads = reads;
    query =
        """
        select found.*, place from unnest($1::uuid[]) with ordinality asked (wanted, place),
        lateral (%s limit 1) found
        """
            .formatted(select);
  }

  public Uni<Row> find(UUID id, Supplier<ApiException> whenMissing) {
    return Uni.createFrom()
        .<Row>emitter(answer -> join(new Asker(id, vertx.getOrCreateContext(), answer)))
        .onItem()
        .ifNull()
        .failWith(whenMissing);
  }

  private void join(Asker asker) {
    reads.takePlace();
    var party = forming.get();
    if (party == null || !party.admit(asker)) {
      var next = new Party();
      next.admit(asker);
      forming.set(next);
      asker.context().runOnContext(_ -> ask(next.close()));
    }
  }

  private void ask(List<Asker> askers) {
    var ids = askers.stream().map(Asker::id).toArray(UUID[]::new);
    reads
        .run(query, Tuple.tuple().addArrayOfUUID(ids), askers.size())
        .onComplete(rows -> answer(askers, rows), failure -> fail(askers, failure));
  }

  // Each on its own context, which holds its request's scope and trace.
  private static void answer(List<Asker> askers, RowSet<Row> rows) {
    var found = new Row[askers.size()];
    rows.forEach(row -> found[row.getInteger(row.size() - 1) - 1] = row);
    for (int i = 0; i < found.length; i++) {
      var asker = askers.get(i);
      var row = found[i];
      asker.context().runOnContext(_ -> asker.answer().complete(row));
    }
  }

  private static void fail(List<Asker> askers, Throwable failure) {
    var refusal = Reads.unavailable(failure);
    askers.forEach(asker -> asker.context().runOnContext(_ -> asker.answer().fail(refusal)));
  }
}
