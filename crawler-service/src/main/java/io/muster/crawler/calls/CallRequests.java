package io.muster.crawler.calls;

import io.micrometer.core.instrument.MeterRegistry;
import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.muster.crawler.checks.CardChecker;
import io.muster.crawler.failure.Busy;
import io.muster.crawler.failure.Interruptibly;
import io.muster.crawler.failure.Stopping;
import io.muster.events.CallFetched;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.CardFetch;
import io.muster.events.Reach;
import io.muster.events.Topic;
import io.muster.events.kafka.Consumers;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Outage;
import io.muster.events.tracing.BatchTrace;
import io.muster.events.tracing.Spans;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Serves calls that someone is waiting for, each on a thread of its own, so that a slow one holds
 * up no other. A call that is shed here, or lost in a crash, ends as a 503 at the registry.
 */
@Singleton
class CallRequests {

  private static final Logger LOG = Logger.getLogger(CallRequests.class);

  private static final int SECONDS_TO_FINISH = 2;

  private final Consumers consumers;
  private final EventSender sender;
  private final CardChecker checker;
  private final DefinitionFetch definitions;
  private final Clock clock;
  private final MeterRegistry metrics;
  private final Spans spans;
  private final Semaphore room;
  private final Courier courier;
  private final ExecutorService calls = Executors.newVirtualThreadPerTaskExecutor();

  CallRequests(
      Consumers consumers,
      EventSender sender,
      CardChecker checker,
      DefinitionFetch definitions,
      Clock clock,
      MeterRegistry metrics,
      Spans spans,
      CrawlerConfig config,
      Courier courier) {
    this.consumers = consumers;
    this.sender = sender;
    this.checker = checker;
    this.definitions = definitions;
    this.clock = clock;
    this.metrics = metrics;
    this.spans = spans;
    List.of("answered", "busy", "expired", "shed", "fault").forEach(outcome -> count(outcome, 0));
    room = new Semaphore(config.maxCalls());
    this.courier = courier;
  }

  void start(@Observes StartupEvent event) {
    consumers.share(Topic.CALL_REQUESTED, "crawler-calls", this::startAll);
  }

  private void startAll(List<CallRequested> batch) {
    // Whatever can throw comes first: the inbox would hand over a half-started batch again.
    var now = clock.instant();
    var live = batch.stream().filter(call -> call.deadline().isAfter(now)).toList();
    count("expired", batch.size() - live.size());
    for (var call : live) {
      if (!calls.isShutdown() && room.tryAcquire()) {
        var trace = BatchTrace.parentOf(call);
        calls.execute(() -> spans.run("fetch for call", trace, () -> serve(call)));
      } else {
        shed(call);
      }
    }
  }

  private void serve(CallRequested call) {
    try {
      var evidence = gather(call);
      var event = new CallFetched(call.callId(), call.deadline(), evidence);
      Interruptibly.await(sender.send(Topic.CALL_FETCHED, call.callId().toString(), event));
      count(evidence instanceof CallVerified.HostBusy ? "busy" : "answered", 1);
    } catch (Busy _) {
      // Only a card has a budget to exceed. For the rest, a crowded address is our own overload.
      shed(call);
    } catch (RuntimeException e) {
      count("fault", 1);
      if (e instanceof Stopping || Outage.explains(e)) {
        warnUnanswered(call, e);
      } else {
        LOG.errorf(e, "Call %s failed unexpectedly", call.callId());
      }
    } finally {
      room.release();
    }
  }

  private void shed(CallRequested call) {
    count("shed", 1);
    var event = new CallFetched(call.callId(), call.deadline(), new CallVerified.Overloaded());
    var _ =
        sender
            .send(Topic.CALL_FETCHED, call.callId().toString(), event)
            .exceptionally(e -> {
              warnUnanswered(call, e);
              return null;
            });
  }

  private static void warnUnanswered(CallRequested call, Throwable cause) {
    LOG.warnf("Call %s goes unanswered: %s", call.callId(), cause.getMessage());
  }

  private CallFetched.Evidence gather(CallRequested call) {
    return switch (call.question()) {
      case CallRequested.CheckCard(var url) -> checkCard(url, call.reach());
      case CallRequested.Exchange exchange -> courier.carry(exchange, call.reach());
      case CallRequested.CheckDefinition question -> definitions.gather(question, call.reach());
    };
  }

  private CallFetched.Evidence checkCard(String url, Reach reach) {
    try {
      var result = checker.check(CardUrl.parse(url), reach, null, Lane.CALL);
      return new CallFetched.CardEvidence(result.fetch());
    } catch (InvalidUrlException e) {
      return new CallFetched.CardEvidence(new CardFetch.Failed(List.of(e.problem()), false));
    } catch (Busy busy) {
      return new CallVerified.HostBusy(Math.ceilDiv(busy.retryAfter().toMillis(), 1000));
    }
  }

  private void count(String outcome, int calls) {
    metrics.counter("muster.crawler.calls", "outcome", outcome).increment(calls);
  }

  void stop(@Observes ShutdownEvent event) throws InterruptedException {
    calls.shutdown();
    if (!calls.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS)) {
      calls.shutdownNow();
    }
  }
}
