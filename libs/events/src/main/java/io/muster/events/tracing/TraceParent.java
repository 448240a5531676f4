package io.muster.events.tracing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.HashMap;
import java.util.List;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.jspecify.annotations.Nullable;

/**
 * The W3C {@code traceparent}, in which a trace crosses Kafka and waits in tables. It is null for
 * work that is not being traced, which then costs no span anywhere downstream.
 */
public final class TraceParent {
  private static final String HEADER = "traceparent";
  private static final W3CTraceContextPropagator W3C = W3CTraceContextPropagator.getInstance();

  private TraceParent() {}

  public static @Nullable String current() {
    return of(Span.current());
  }

  static @Nullable String of(Span span) {
    if (!span.getSpanContext().isSampled()) {
      return null;
    }
    var fields = new HashMap<String, String>();
    W3C.inject(Context.root().with(span), fields, (_, name, value) -> fields.put(name, value));
    return fields.get(HEADER);
  }

  public static @Nullable String in(Headers headers) {
    var header = headers.lastHeader(HEADER);
    return header == null || header.value() == null ? null : new String(header.value(), US_ASCII);
  }

  public static List<Header> asHeaders(@Nullable String traceParent) {
    return traceParent == null
        ? List.of()
        : List.of(new RecordHeader(HEADER, traceParent.getBytes(US_ASCII)));
  }

  static Context asContext(String traceParent) {
    return W3C.extract(
        Context.root(),
        traceParent,
        new TextMapGetter<String>() {
          @Override
          public Iterable<String> keys(String carrier) {
            return List.of(HEADER);
          }

          @Override
          public @Nullable String get(@Nullable String carrier, String key) {
            return key.equals(HEADER) ? carrier : null;
          }
        });
  }
}
