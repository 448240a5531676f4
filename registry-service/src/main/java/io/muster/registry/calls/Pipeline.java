package io.muster.registry.calls;

import io.muster.events.CallRequested;
import io.muster.events.CallRequested.Question;
import io.muster.events.CallVerified;
import io.muster.events.CallVerified.Answer;
import io.muster.events.Reach;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.events.kafka.Inbox;
import io.muster.registry.RegistrySettings;
import io.muster.web.ApiException;
import io.smallrye.common.annotation.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Sends a question through the crawler and the verifier, and waits for the answer. */
@ApplicationScoped
public class Pipeline {

  private final EventSender sender;
  private final Inbox inbox;
  private final Clock clock;
  private final int maxWaiting;
  private final Map<UUID, CompletableFuture<Answer>> waiting = new ConcurrentHashMap<>();

  Pipeline(EventSender sender, Inbox inbox, Clock clock, RegistrySettings settings) {
    this.sender = sender;
    this.inbox = inbox;
    this.clock = clock;
    this.maxWaiting = settings.maxWaitingCalls();
  }

  /** Blocks, so call it on a virtual thread. No answer in time is a 503. */
  public Answer ask(Question question, Reach reach, Duration timeout) {
    if (waiting.size() >= maxWaiting) {
      throw ApiException.unavailable("Too many fetches are under way. Try again shortly.");
    }
    var call = new CallRequested(UUID.randomUUID(), clock.instant().plus(timeout), reach, question);
    var answer =
        new CompletableFuture<Answer>().orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
    waiting.put(call.callId(), answer);
    try {
      return sender
          .send(Topic.CALL_REQUESTED, call.callId().toString(), call)
          .thenCompose(_ -> answer)
          .applyToEither(answer, found -> found)
          .join();
    } catch (CompletionException | KafkaException e) {
      throw ApiException.unavailable(
          "Muster could not fetch and verify in time, and has stored nothing. Try again shortly.");
    } finally {
      waiting.remove(call.callId());
    }
  }

  /** For a call that has no host budget to wait for, and found all connections taken. */
  public static ApiException addressBusy() {
    return ApiException.unavailable(
        "Muster's connections to that server are all waiting for it. Try again shortly.");
  }

  @Incoming("call-verified")
  @Blocking
  void receive(ConsumerRecords<String, byte[]> records) {
    inbox.handle(Topic.CALL_VERIFIED, records, answers -> answers.forEach(this::deliver));
  }

  private void deliver(CallVerified reply) {
    var caller = waiting.get(reply.callId());
    if (caller != null) {
      caller.complete(reply.answer());
    }
  }
}
