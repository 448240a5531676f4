package io.muster.registry.storage;

import io.muster.batches.Batcher;
import io.muster.events.kafka.Outage;
import io.muster.events.tracing.Spans;
import io.muster.web.ApiException;
import io.opentelemetry.api.trace.Span;
import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lets writes that arrive together share a transaction. Each caller still waits for the commit, and
 * gets the answer that it would have had alone.
 */
public final class GroupCommit<I, O> {
  /** The writes of one transaction, with what they need already locked and loaded. */
  public interface Group<I, O> {
    /** A refusal, which is an {@link ApiException}, must come before any change. */
    O apply(I write);

    /** Stores what the writes have left to do together. */
    void finish();
  }

  private record Traced<I>(I write, Span span) {}

  private final WriteRoom room;
  private final Statements database;
  private final Function<List<I>, Group<I, O>> open;
  private final Batcher<Traced<I>, Supplier<O>> batcher = new Batcher<>(this::commit);

  public GroupCommit(WriteRoom room, Statements database, Function<List<I>, Group<I, O>> open) {
    this.room = room;
    this.database = database;
    this.open = open;
  }

  /**
   * Blocks until the write has committed.
   *
   * @param subject what it changes; no group holds two writes to one subject
   */
  public O write(I write, Object subject) {
    try (var _ = room.enter()) {
      return batcher.submit(new Traced<>(write, Span.current()), subject).join().get();
    }
  }

  private List<Supplier<O>> commit(List<Traced<I>> writes) {
    try {
      return QuarkusTransaction.requiringNew()
          .call(() -> database.together(() -> applyAll(writes)));
    } catch (RuntimeException failure) {
      if (writes.size() == 1 || Outage.explains(failure)) {
        return Collections.nCopies(writes.size(), failing(failure));
      }
      // The fault is in one of them, and must not cost the others their turn.
      return writes.stream().map(alone -> commit(List.of(alone)).getFirst()).toList();
    }
  }

  private List<Supplier<O>> applyAll(List<Traced<I>> writes) {
    var group = open.apply(writes.stream().map(Traced::write).toList());
    var answers = new ArrayList<Supplier<O>>();
    for (var traced : writes) {
      try {
        var answer = Spans.within(traced.span(), () -> group.apply(traced.write()));
        answers.add(() -> answer);
      } catch (ApiException refusal) {
        answers.add(failing(refusal));
      }
    }
    group.finish();
    return answers;
  }

  private Supplier<O> failing(RuntimeException failure) {
    return () -> {
      throw failure;
    };
  }
}
