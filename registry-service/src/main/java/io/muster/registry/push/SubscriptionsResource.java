package io.muster.registry.push;

import io.muster.api.feed.Subscription;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

/** The caller's webhooks. */
@Path("/v1/subscriptions")
@Tag(name = "Changes")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class SubscriptionsResource {

  private final Callers callers;
  private final Subscribe subscriber;
  private final Subscriptions subscriptions;

  SubscriptionsResource(Callers callers, Subscribe subscriber, Subscriptions subscriptions) {
    this.callers = callers;
    this.subscriber = subscriber;
    this.subscriptions = subscriptions;
  }

  @POST
  @ResponseStatus(201)
  @APIResponse(
      responseCode = "201",
      description = "Created",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Subscription.class)))
  @Operation(
      summary = "Get changes by webhook",
      description = "The webhook must first echo a challenge.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Subscription.Request.class)))
  public Subscription subscribe(@Context HttpServerRequest request, InputStream content) {
    var caller = callers.writer();
    var body = JsonBody.read(request, content).allowing("url", "filter");
    var wanted =
        new Subscription.Request(
            body.text("url", 2048), FilterRequest.read(body.json().path("filter")));
    return subscriber.subscribe(caller.asOwner(), caller.reach(), wanted, null);
  }

  @GET
  @Operation(summary = "List your subscriptions")
  public Subscription.All subscriptions() {
    return new Subscription.All(subscriptions.ownedBy(callers.required().asOwner()));
  }

  @GET
  @Path("{id}")
  @Operation(summary = "See how a subscription stands")
  public Subscription subscription(@PathParam("id") String id) {
    return subscriptions.get(callers.required().asOwner(), Ids.parse(id));
  }

  @POST
  @Path("{id}/resume")
  @Operation(summary = "Try again now, from the first change that was not delivered")
  public Subscription resumeSubscription(@PathParam("id") String id) {
    return subscriptions.resume(callers.writer().asOwner(), Ids.parse(id));
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Unsubscribe")
  public void unsubscribe(@PathParam("id") String id) {
    subscriptions.remove(callers.writer().asOwner(), Ids.parse(id));
  }
}
