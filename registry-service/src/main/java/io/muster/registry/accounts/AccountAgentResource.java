package io.muster.registry.accounts;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.a2a.Answer;
import io.muster.a2a.Arguments;
import io.muster.a2a.Call;
import io.muster.a2a.Endpoint;
import io.muster.a2a.Method;
import io.muster.a2a.Skill;
import io.muster.events.kafka.Outage;
import io.muster.registry.PublicUrl;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.RateLimit;
import io.muster.registry.keys.OwnCard;
import io.muster.registry.keys.OwnKey;
import io.muster.registry.storage.Reads;
import io.muster.web.ClientAddresses;
import io.muster.web.Rpc;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/**
 * The account agent: its card, and its endpoint, where all but registering needs an agent's token.
 */
@Path(AccountCard.PATH)
@Tag(name = "Accounts")
public class AccountAgentResource {

  private final Accounts accounts;
  private final OwnCard card;
  private final RateLimit calls;
  private final Endpoint<HttpServerRequest> endpoint;

  AccountAgentResource(
      Accounts accounts,
      AccountSkills skills,
      PushConfigs pushes,
      ClientAddresses addresses,
      OwnKey key,
      PublicUrl muster,
      RegistrySettings settings,
      Clock clock) {
    this.accounts = accounts;
    this.card = new OwnCard(AccountCard.unsigned(muster), key, muster);
    this.calls = new RateLimit(settings.writesPerMinute(), "calls");
    this.endpoint =
        new Endpoint<>(
            clock,
            failure ->
                Rpc.explain(Outage.explains(failure) ? Reads.unavailable(failure) : failure));

    var registrations = new RateLimit(settings.anonymousPerMinute(), "registrations");
    endpoint.skill(
        AccountCard.REGISTER,
        (arguments, call) -> {
          registrations.spend(ClientAddresses.network(addresses.of(call.caller())));
          return completedFuture(skills.register(arguments));
        });
    offer(AccountCard.GET_PROFILE, (account, _) -> skills.profile(account));
    offer(AccountCard.UPDATE_PROFILE, skills::update);
    offer(AccountCard.START_VERIFICATION, skills::startProof);
    offer(AccountCard.CHECK_VERIFICATION, skills::checkProof);
    offer(AccountCard.SET_LISTED, skills::setListed);
    serve(Method.CREATE_PUSH_CONFIG, pushes::create);
    serve(Method.GET_PUSH_CONFIG, pushes::get);
    serve(Method.LIST_PUSH_CONFIGS, pushes::list);
    serve(Method.DELETE_PUSH_CONFIG, pushes::delete);
  }

  @GET
  @Path(".well-known/agent-card.json")
  @Operation(summary = "Read the account agent's signed card")
  public Uni<Response> accountAgentCard(@Context HttpServerRequest request) {
    return card.serve(request);
  }

  @POST
  @RunOnVirtualThread
  @Operation(
      summary = "Call the account agent over A2A",
      description = "One JSON-RPC request, in A2A 1.0 or 0.3.")
  @RequestBody(
      content =
          @Content(mediaType = "application/json", schema = @Schema(type = SchemaType.OBJECT)))
  public Response callAccountAgent(@Context HttpServerRequest request, byte[] body) {
    return Rpc.response(
        endpoint.answer(Rpc.a2aVersion(request), body, request).toCompletableFuture().join());
  }

  private void offer(Skill skill, BiFunction<StoredAccount, Arguments, Answer> handler) {
    endpoint.skill(
        skill, (arguments, call) -> completedFuture(handler.apply(account(call), arguments)));
  }

  private void serve(Method method, BiFunction<StoredAccount, Call<?>, JsonNode> handler) {
    endpoint.method(method, call -> completedFuture(handler.apply(account(call), call)));
  }

  private StoredAccount account(Call<HttpServerRequest> call) {
    var authorization = String.valueOf(call.caller().getHeader("Authorization"));
    var account = accounts.approvedFor(authorization.replaceFirst("(?i)^Bearer +", ""));
    calls.spend(account.asSubscriber());
    return account;
  }
}
