package io.muster.crawler.store;

import io.muster.crawler.failure.Interruptibly;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Lets many checks share one round trip to the database. A lone item goes at once, and those that
 * arrive meanwhile go together next. Each check waits for its item, which bounds the queue.
 */
public final class Batcher<I, O> {

  private record Pending<I, O>(I item, CompletableFuture<O> result) {}

  private final Function<List<I>, List<O>> work;
  private List<Pending<I, O>> pending = new ArrayList<>();
  private boolean draining;

  /** The work gives one result for each item, in their order. */
  public Batcher(Function<List<I>, List<O>> work) {
    this.work = work;
  }

  public O run(I item) {
    return Interruptibly.await(submit(item));
  }

  private synchronized CompletableFuture<O> submit(I item) {
    var result = new CompletableFuture<O>();
    pending.add(new Pending<>(item, result));
    if (!draining) {
      draining = true;
      Thread.startVirtualThread(this::drain);
    }
    return result;
  }

  private synchronized List<Pending<I, O>> takeAll() {
    var batch = pending;
    pending = new ArrayList<>();
    draining = !batch.isEmpty();
    return batch;
  }

  private void drain() {
    for (var batch = takeAll(); !batch.isEmpty(); batch = takeAll()) {
      try {
        var results = work.apply(batch.stream().map(Pending::item).toList()).iterator();
        batch.forEach(each -> each.result().complete(results.next()));
      } catch (RuntimeException | Error e) {
        batch.forEach(each -> each.result().completeExceptionally(e));
      }
    }
  }
}
