package io.muster.registry.entries;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.registry.http.Paging;
import io.muster.registry.storage.Reads;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;

/**
 * {@code GET /v1/entries}. The index catches up with the database before every answer, so a list is
 * as current as any other read.
 */
@Singleton
class ListEntries {

  private record Logged(long revision, String document) {}

  private record Found(String document, boolean yanked) {}

  private static final int BATCH = 2_000;
  // A subquery for each row, so that no plan can choose to read the whole table.
  private static final String CHANGES =
      """
      select revision, (select document from entries e where e.registry_id = c.registry_id)
      from entry_changes c where revision > $1 order by revision limit %d
      """
          .formatted(BATCH);
  private static final String DOCUMENTS =
      """
      select e.document, e.yanked from unnest($1::uuid[]) with ordinality page (id, place),
      lateral (select * from entries where registry_id = page.id limit 1) e order by place
      """;

  private final Reads reads;
  private final EntryIndex index = new EntryIndex();

  ListEntries(Reads reads) {
    this.reads = reads;
  }

  /** The body of the answer, joined from the entries' stored JSON. */
  byte[] list(EntryFilter filter, Paging paging) {
    while (true) {
      catchUp();
      var page = index.page(filter, paging);
      var found = documents(page.ids());
      // A yank between the two queries would otherwise put a yanked entry on a page of live ones.
      if (filter.includeYanked() || found.stream().noneMatch(Found::yanked)) {
        var counts =
            "],\"total\":"
                + page.total()
                + ",\"page\":"
                + paging.page()
                + ",\"per_page\":"
                + paging.perPage()
                + "}";
        var body = new StringJoiner(",", "{\"entries\":[", counts);
        found.forEach(entry -> body.add(entry.document()));
        return body.toString().getBytes(UTF_8);
      }
    }
  }

  // On a timer too, so that the first list after a start or a quiet spell has little to read.
  @Scheduled(
      every = "10s",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void catchUp() {
    List<Logged> logged;
    do {
      logged =
          reads
              .all(
                  CHANGES,
                  Tuple.of(index.revision()),
                  row -> new Logged(row.getLong(0), row.getString(1)))
              .await()
              .indefinitely();
      index.apply(
          logged.stream()
              .map(row ->
                  new EntryIndex.Change(row.revision(), Json.read(row.document(), Entry.class)))
              .toList());
    } while (logged.size() == BATCH);
  }

  private List<Found> documents(List<UUID> ids) {
    var arguments = Tuple.tuple().addArrayOfUUID(ids.toArray(UUID[]::new));
    return reads
        .all(DOCUMENTS, arguments, row -> new Found(row.getString(0), row.getBoolean(1)))
        .await()
        .indefinitely();
  }
}
