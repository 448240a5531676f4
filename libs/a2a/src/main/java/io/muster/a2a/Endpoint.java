package io.muster.a2a;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import java.time.Clock;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An agent's JSON-RPC endpoint, for A2A 1.0 and 0.3 at once. Set it up, then share it. It starts no
 * thread, so handlers that block can return a completed future.
 *
 * @param <C> what the agent knows of a caller
 */
public final class Endpoint<C> {
  private record Offer<C>(
      Skill skill, BiFunction<Arguments, Call<C>, CompletionStage<Answer>> handler) {}

  private final Clock clock;
  private final Function<Throwable, RpcException> failures;
  private final Map<String, Offer<C>> offers = new LinkedHashMap<>();
  private final Map<Method, Function<Call<C>, CompletionStage<JsonNode>>> methods =
      new EnumMap<>(Method.class);
  private Function<String, ObjectNode> prose = _ -> Json.MAPPER.createObjectNode();

  /** {@code failures} says what to tell the caller of anything else that a handler throws. */
  public Endpoint(Clock clock, Function<Throwable, RpcException> failures) {
    this.clock = clock;
    this.failures = failures;
    methods.put(Method.SEND_MESSAGE, this::send);
    methods.put(Method.LIST_TASKS, _ -> completedFuture(noTasks()));
  }

  /** Runs the skill for a data part such as {@code {"skill": "its_id", "argument": 1}}. */
  public Endpoint<C> skill(
      Skill skill, BiFunction<Arguments, Call<C>, CompletionStage<Answer>> handler) {
    offers.put(skill.id(), new Offer<>(skill, handler));
    return this;
  }

  /** Says which data part a message of plain text stands for. */
  public Endpoint<C> prose(Function<String, ObjectNode> reading) {
    prose = reading;
    return this;
  }

  /** Serves a further method. Its handler gives the result, in the shape of the call's version. */
  public Endpoint<C> method(Method method, Function<Call<C>, CompletionStage<JsonNode>> handler) {
    methods.put(method, handler);
    return this;
  }

  /** Answers a request's {@link Version#HEADER} and body. The stage never fails. */
  public CompletionStage<RpcReply> answer(@Nullable String version, byte[] body, C caller) {
    RpcRequest request;
    try {
      request = RpcRequest.parse(body);
    } catch (RpcException e) {
      return completedFuture(RpcReply.error(e));
    }
    return completedFuture(request)
        .thenCompose(_ -> dispatch(request, Version.asked(version), caller))
        .thenApply(result -> RpcReply.result(request.id(), result))
        .exceptionally(failure -> RpcReply.error(request.id(), explain(failure)));
  }

  private CompletionStage<JsonNode> dispatch(RpcRequest request, Version version, C caller) {
    if (request.isNotification()) {
      throw new RpcException(RpcError.INVALID_REQUEST, "Every A2A request needs an \"id\".");
    }
    var method = Method.named(request.method(), version);
    var handler = methods.get(method);
    if (handler == null) {
      throw method.unsupported();
    }
    return handler.apply(new Call<>(version, request.params(), caller));
  }

  private CompletionStage<JsonNode> send(Call<C> call) {
    var message = Message.in(call.params());
    var configuration = call.params().path("configuration");
    if (!methods.containsKey(Method.CREATE_PUSH_CONFIG)
        && (configuration.hasNonNull("taskPushNotificationConfig")
            || configuration.hasNonNull("pushNotificationConfig"))) {
      throw Method.CREATE_PUSH_CONFIG.unsupported();
    }
    var data = message.data().orElseGet(() -> prose.apply(message.text()));
    var offer = offers.get(data.path("skill").asText());
    if (offer == null) {
      throw RpcException.invalidParams(
          "Send a data part whose \"skill\" is one of " + String.join(", ", offers.keySet()) + ".");
    }
    var id = UUID.randomUUID();
    var context = message.contextId().orElseGet(id::toString);
    return offer
        .handler()
        .apply(offer.skill().accept(data.without("skill")), call)
        .thenApply(answer -> new CompletedTask(id, context, clock.instant(), offer.skill(), answer))
        .thenApply(task -> task.toJson(call.version()));
  }

  private RpcException explain(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return explain(failure.getCause());
    }
    return failure instanceof RpcException known ? known : failures.apply(failure);
  }

  private static JsonNode noTasks() {
    var page = Json.MAPPER.createObjectNode();
    page.putArray("tasks");
    return page.put("nextPageToken", "").put("pageSize", 0).put("totalSize", 0);
  }
}
