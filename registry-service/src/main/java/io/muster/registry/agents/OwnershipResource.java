package io.muster.registry.agents;

import io.muster.api.AuditPage;
import io.muster.api.areg.Entry;
import io.muster.api.areg.Owner;
import io.muster.api.areg.Owners;
import io.muster.api.areg.SigningPolicy;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import io.muster.registry.access.Callers;
import io.muster.registry.audit.Audit;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import io.muster.registry.http.Replies;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** An agent's owners, signing policy and audit trail. These name people, so all need a token. */
@Path("/v1/agents/{agent_id}")
@Tag(name = "Ownership")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class OwnershipResource {

  private final Callers callers;
  private final Ownership ownership;
  private final Audit audit;

  OwnershipResource(Callers callers, Ownership ownership, Audit audit) {
    this.callers = callers;
    this.ownership = ownership;
    this.audit = audit;
  }

  @GET
  @Path("owners")
  @Operation(summary = "List an agent's owners")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owners.class)))
  public Response owners(@PathParam("agent_id") String agentId) {
    callers.required();
    return Replies.ok(new Owners(ownership.agent(Ids.parse(agentId)).owners()));
  }

  @POST
  @Path("owners")
  @Operation(summary = "Add a user or a group as an owner")
  @RequestBody(
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owner.class)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owners.class)))
  public Response addOwner(
      @PathParam("agent_id") String agentId, @Context HttpServerRequest request, InputStream body) {
    var caller = callers.writer();
    var owner = OwnerRequest.read(JsonBody.read(request, body).json(), caller);
    return Replies.ok(ownership.add(caller, Ids.parse(agentId), owner));
  }

  @DELETE
  @Path("owners")
  @Operation(summary = "Remove an owner")
  @RequestBody(
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owner.class)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owners.class)))
  @APIResponse(responseCode = "409", description = "It is the last owner.")
  public Response removeOwner(
      @PathParam("agent_id") String agentId, @Context HttpServerRequest request, InputStream body) {
    var caller = callers.writer();
    var owner = OwnerRequest.read(JsonBody.read(request, body).json(), caller);
    return Replies.ok(ownership.remove(caller, Ids.parse(agentId), owner));
  }

  @PUT
  @Path("owners")
  @Operation(summary = "Transfer an agent to new owners", description = "For admins.")
  @RequestBody(
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owners.class)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Owners.class)))
  public Response transfer(
      @PathParam("agent_id") String agentId, @Context HttpServerRequest request, InputStream body) {
    var admin = callers.admin();
    var named = JsonBody.read(request, body).allowing("owners").json().path("owners");
    if (!named.isArray() || named.isEmpty()) {
      throw JsonBody.invalid("'owners' must be an array of at least one owner.");
    }
    var owners = named.valueStream().map(owner -> OwnerRequest.read(owner, admin)).toList();
    return Replies.ok(ownership.transfer(admin, Ids.parse(agentId), owners));
  }

  @GET
  @Path("signing")
  @Operation(summary = "See where the next version's key must be")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = SigningPolicy.class)))
  public Response signing(@PathParam("agent_id") String agentId) {
    callers.required();
    return Replies.ok(new SigningPolicy(ownership.agent(Ids.parse(agentId)).keyOrigin()));
  }

  @PUT
  @Path("signing")
  @Operation(summary = "Move the key to another origin, or allow an unsigned version")
  @RequestBody(
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = SigningPolicy.class)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = SigningPolicy.class)))
  public Response setSigning(
      @PathParam("agent_id") String agentId, @Context HttpServerRequest request, InputStream body) {
    var caller = callers.writer();
    var policy = signingPolicy(JsonBody.read(request, body).allowing("key_origin"));
    ownership.setSigning(caller, Ids.parse(agentId), policy);
    return Replies.ok(policy);
  }

  @GET
  @Path("audit")
  @Operation(summary = "Read an agent's audit trail", description = "For its owners and admins.")
  @Parameter(name = "before", in = ParameterIn.QUERY, description = "The previous page's `next`.")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = AuditPage.class)))
  public Response agentAuditTrail(
      @PathParam("agent_id") String agentId, @Context RoutingContext context) {
    var caller = callers.required();
    var agent = ownership.agent(Ids.parse(agentId));
    agent.requireOwnerOrAdmin(caller);
    return Replies.ok(
        audit.page(agent.id().toString(), Query.of(context).allowing(Set.of("before"))));
  }

  private static SigningPolicy signingPolicy(JsonBody body) {
    if (!body.json().has("key_origin")) {
      throw JsonBody.invalid("'key_origin' is missing. Give an origin, or null to allow no key.");
    }
    try {
      var origin = body.optionalText("key_origin", 2048).map(url -> WebUrl.parse(url).origin());
      return new SigningPolicy(origin.orElse(null));
    } catch (InvalidUrlException e) {
      throw JsonBody.invalid("'key_origin': " + e.problem().message());
    }
  }
}
