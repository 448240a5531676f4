package io.muster.verifier;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.definitions.DefinitionReader;
import io.muster.events.CallFetched;
import io.muster.events.CallFetched.CardEvidence;
import io.muster.events.CallFetched.DefinitionEvidence;
import io.muster.events.CallVerified;
import io.muster.events.Topic;
import io.muster.events.kafka.Consumers;
import io.muster.events.kafka.EventSender;
import io.muster.events.tracing.BatchTrace;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Answers the calls that someone is still waiting for. */
@Singleton
class VerifyCalls {
  private record Answered(CallFetched call, CallVerified.Answer answer) {}

  private final Consumers consumers;
  private final EventSender sender;
  private final Verdicts verdicts;
  private final Clock clock;
  private final Counter expired;

  VerifyCalls(
      Consumers consumers,
      EventSender sender,
      Verdicts verdicts,
      Clock clock,
      MeterRegistry metrics) {
    this.consumers = consumers;
    this.sender = sender;
    this.verdicts = verdicts;
    this.clock = clock;
    this.expired = metrics.counter("muster.calls.expired");
  }

  void start(@Observes StartupEvent event) {
    consumers.share(Topic.CALL_FETCHED, "verifier-calls", this::answerAll);
  }

  private void answerAll(List<CallFetched> calls) {
    var now = clock.instant();
    var live = calls.stream().filter(call -> !call.deadline().isBefore(now)).toList();
    expired.increment(calls.size() - live.size());
    // All answers first, so that they leave together.
    var answered =
        live.parallelStream().map(call -> new Answered(call, answer(call.evidence()))).toList();
    EventSender.awaitAll(answered.stream().map(this::send).toList());
  }

  private CompletableFuture<Void> send(Answered answered) {
    var id = answered.call().callId();
    var reply = new CallVerified(id, answered.answer());
    return BatchTrace.within(
        answered.call(), () -> sender.send(Topic.CALL_VERIFIED, id.toString(), reply));
  }

  private CallVerified.Answer answer(CallFetched.Evidence evidence) {
    return switch (evidence) {
      case CardEvidence(var fetch) -> new CallVerified.CardChecked(fetch, verdicts.on(fetch));
      case DefinitionEvidence definition ->
          new CallVerified.DefinitionChecked(
              DefinitionReader.read(definition.document()), verdicts.on(definition));
      case CallVerified.Unreachable unreachable -> unreachable;
      case CallVerified.Exchanged exchanged -> exchanged;
      case CallVerified.HostBusy busy -> busy;
      case CallVerified.Overloaded overloaded -> overloaded;
    };
  }
}
