package io.muster.events.tracing;

import io.opentelemetry.api.trace.Span;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The spans of the batch that this thread is handling. Each event has a trace of its own. */
public final class BatchTrace {
  private static final ScopedValue<BatchTrace> CURRENT = ScopedValue.newInstance();

  private final IdentityHashMap<Object, Span> byEvent = new IdentityHashMap<>();

  public void add(Object event, Span span) {
    if (span.isRecording()) {
      byEvent.put(event, span);
    }
  }

  /** Ends the spans when the handler does. */
  public void around(Runnable handler) {
    try {
      ScopedValue.where(CURRENT, this).run(handler);
    } catch (RuntimeException e) {
      byEvent.values().forEach(span -> Spans.fail(span, e));
      throw e;
    } finally {
      byEvent.values().forEach(Span::end);
    }
  }

  /** Whatever the work sends, or adds to the outbox, belongs to the event's trace. */
  public static <R> R within(Object event, Supplier<R> work) {
    return Spans.within(spanOf(event), work);
  }

  /** For work that goes on later, or on another thread. */
  public static @Nullable String parentOf(Object event) {
    return TraceParent.of(spanOf(event));
  }

  private static Span spanOf(Object event) {
    return CURRENT.isBound()
        ? CURRENT.get().byEvent.getOrDefault(event, Span.getInvalid())
        : Span.getInvalid();
  }
}
