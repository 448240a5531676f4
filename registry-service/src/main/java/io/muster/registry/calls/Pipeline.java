package io.muster.registry.calls;

import io.muster.events.CallRequested;
import io.muster.events.CallRequested.Question;
import io.muster.events.CallVerified;
import io.muster.events.CallVerified.Answer;
import io.muster.events.Reach;
import io.muster.events.Topic;
import io.muster.events.kafka.Consumers;
import io.muster.events.kafka.EventSender;
import io.muster.registry.RegistrySettings;
import io.muster.web.ApiException;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Sends a question through the crawler and the verifier, and waits for the answer. */
@ApplicationScoped
public class Pipeline {

  private final EventSender sender;
  private final Consumers consumers;
  private final Clock clock;
  private final int maxWaiting;
  private final Map<UUID, CompletableFuture<Answer>> waiting = new ConcurrentHashMap<>();

  Pipeline(EventSender sender, Consumers consumers, Clock clock, RegistrySettings settings) {
    this.sender = sender;
    this.consumers = consumers;
    this.clock = clock;
    this.maxWaiting = settings.maxWaitingCalls();
  }

  /** Blocks, so call it on a virtual thread. No answer in time is a 503. */
  public Answer ask(Question question, Reach reach, Duration timeout) {
    if (waiting.size() >= maxWaiting) {
      throw tooManyFetches();
    }
    var call = new CallRequested(UUID.randomUUID(), clock.instant().plus(timeout), reach, question);
    var answer =
        new CompletableFuture<Answer>().orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
    waiting.put(call.callId(), answer);
    try {
      var found =
          sender
              .send(Topic.CALL_REQUESTED, call.callId().toString(), call)
              .thenCompose(_ -> answer)
              .applyToEither(answer, first -> first)
              .join();
      if (found instanceof CallVerified.Overloaded) {
        throw tooManyFetches();
      }
      return found;
    } catch (CompletionException e) {
      throw ApiException.unavailable(
          "Muster could not fetch and verify in time, and has stored nothing. Try again shortly.");
    } finally {
      waiting.remove(call.callId());
    }
  }

  private static ApiException tooManyFetches() {
    return ApiException.unavailable("Too many fetches are under way. Try again shortly.");
  }

  /** For a call that has no host budget to wait for, and found all connections taken. */
  public static ApiException addressBusy() {
    return ApiException.unavailable(
        "Muster's connections to that server are all waiting for it. Try again shortly.");
  }

  void start(@Observes StartupEvent event) {
    consumers.listen(Topic.CALL_VERIFIED, answers -> answers.forEach(this::deliver));
  }

  private void deliver(CallVerified reply) {
    var caller = waiting.get(reply.callId());
    if (caller != null) {
      caller.complete(reply.answer());
    }
  }
}
