package io.muster.registry.entries;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.registry.http.Paging;
import io.muster.registry.storage.Reads;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import io.quarkus.virtual.threads.VirtualThreads;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;

/**
 * {@code GET /v1/entries}. Each answer is checked against the database's latest revision, so a list
 * is as current as any other read.
 */
@Singleton
class ListEntries {

  private record Logged(long revision, String document) {}

  /** A page's entries, joined by commas, and the database's latest revision. */
  private record Found(Buffer documents, boolean anyYanked, long revision) {}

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
      select convert_to(coalesce(string_agg(e.document, ',' order by place), ''), 'UTF8'),
        coalesce(bool_or(e.yanked), false), (select coalesce(max(revision), 0) from entry_changes)
      from unnest($1::uuid[]) with ordinality page (id, place),
      lateral (select document, yanked from entries where registry_id = page.id limit 1) e
      """;

  private final Reads reads;
  private final ExecutorService threads;
  private final EntryIndex index = new EntryIndex();

  ListEntries(Reads reads, @VirtualThreads ExecutorService threads) {
    this.reads = reads;
    this.threads = threads;
  }

  /** The body of the answer, joined from the entries' stored JSON. */
  Uni<byte[]> list(EntryFilter filter, Paging paging) {
    var page = index.page(filter, paging);
    return documents(page.ids())
        .flatMap(found ->
            found.revision() > page.revision()
                ? Uni.createFrom()
                    .item(() -> afterCatchingUp(filter, paging))
                    .runSubscriptionOn(threads)
                : Uni.createFrom().item(body(page, found, paging)));
  }

  private byte[] afterCatchingUp(EntryFilter filter, Paging paging) {
    while (true) {
      catchUp();
      var page = index.page(filter, paging);
      var found = documents(page.ids()).await().indefinitely();
      // A yank between two queries would otherwise put a yanked entry on a page of live ones.
      if (!found.anyYanked() || filter.includeYanked()) {
        return body(page, found, paging);
      }
    }
  }

  private static byte[] body(EntryIndex.Page page, Found found, Paging paging) {
    var counts =
        "],\"total\":"
            + page.total()
            + ",\"page\":"
            + paging.page()
            + ",\"per_page\":"
            + paging.perPage()
            + "}";
    return Buffer.buffer(found.documents().length() + 100)
        .appendString("{\"entries\":[")
        .appendBuffer(found.documents())
        .appendString(counts)
        .getBytes();
  }

  // On a timer too, so that the first list after a start or a quiet spell has little to read.
  // One at a time, or after a start each waiting list would read all the entries.
  @Scheduled(
      every = "10s",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  synchronized void catchUp() {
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

  private Uni<Found> documents(List<UUID> ids) {
    var arguments = Tuple.tuple().addArrayOfUUID(ids.toArray(UUID[]::new));
    return reads
        .all(
            DOCUMENTS,
            arguments,
            row -> new Found(row.getBuffer(0), row.getBoolean(1), row.getLong(2)))
        .map(List::getFirst);
  }
}
