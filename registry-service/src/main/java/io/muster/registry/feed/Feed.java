package io.muster.registry.feed;

import static io.muster.batches.Sql.params;

import io.muster.api.Json;
import io.muster.api.feed.Change;
import io.muster.api.feed.ChangePage;
import io.muster.registry.storage.Reads;
import io.muster.registry.storage.Statements;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/** The public record of every change. A trigger gives each its position as it commits. */
@Singleton
public class Feed {

  private final Statements database;
  private final Reads reads;
  private final Clock clock;

  Feed(Statements database, Reads reads, Clock clock) {
    this.database = database;
    this.reads = reads;
    this.clock = clock;
  }

  public void record(Change.Type type, Change.OfEntry entry) {
    record(type, List.of(entry));
  }

  public void record(Change.Type type, List<Change.OfEntry> entries) {
    var now = clock.instant();
    insert(entries.stream().map(entry -> new Change(0, type, now, entry, null)).toList());
  }

  /** A change to a listing that is yet to be recorded. */
  public record News(Change.Type type, Change.OfListing listing) {}

  public void record(List<News> news) {
    var now = clock.instant();
    insert(
        news.stream().map(each -> new Change(0, each.type(), now, null, each.listing())).toList());
  }

  private void insert(List<Change> changes) {
    database.updateAll(
        changes,
        "insert into changes (document) select * from unnest(?::text[])",
        change -> params(Json.text(change)));
  }

  public Uni<ChangePage> after(long position, long limit) {
    return reads
        .all(
            "select position, document from changes where position > $1 order by position limit $2",
            Tuple.of(position, limit),
            row -> Json.read(row.getString(1), Change.class).at(row.getLong(0)))
        .map(changes ->
            new ChangePage(changes, changes.isEmpty() ? position : changes.getLast().position()));
  }

  /** The position of the latest change. */
  public Uni<Long> head() {
    return reads
        .all("select coalesce(max(position), 0) from changes", Tuple.tuple(), row -> row.getLong(0))
        .map(List::getFirst);
  }
}
