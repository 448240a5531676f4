package io.muster.search.query;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.muster.search.index.Snapshots;
import io.muster.web.ApiException;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;

/** Answers searches, for every interface. It is safe to call from an event loop. */
@Singleton
public class Catalog {
  /** Up to this size a search takes less time than handing it to another thread and back. */
  private static final int MOST_DOCUMENTS_INLINE = 25_000;

  private static final int MOST_WAITING = 256;

  private final Snapshots snapshots;
  private final ExecutorService workers;

  public Catalog(Snapshots snapshots) {
    this.snapshots = snapshots;
    // More threads than cores, so that slow searches cannot hold up all the quick ones.
    int threads = 2 * Runtime.getRuntime().availableProcessors();
    workers =
        new ThreadPoolExecutor(
            threads,
            threads,
            0,
            SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            Thread.ofPlatform().name("search-", 1).daemon().factory());
  }

  /** Fails with a 503 while the first index is being built, or when too many searches wait. */
  public Uni<Results> search(Search search) {
    if (!snapshots.ready()) {
      return Uni.createFrom()
          .failure(ApiException.unavailable("The search index is being built. Try again shortly."));
    }
    var results = Uni.createFrom().item(() -> run(search));
    if (snapshots.size() <= MOST_DOCUMENTS_INLINE) {
      return results;
    }
    return results
        .runSubscriptionOn(workers)
        .onFailure(RejectedExecutionException.class)
        .transform(_ -> ApiException.unavailable("Search is overloaded. Try again shortly."));
  }

  private Results run(Search search) {
    try (var snapshot = snapshots.acquire()) {
      return new SnapshotSearch(snapshot, search).run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @PreDestroy
  void close() {
    workers.shutdown();
  }
}
