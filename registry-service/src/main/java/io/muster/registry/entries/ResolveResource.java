package io.muster.registry.entries;

import io.muster.api.areg.Entry;
import io.muster.registry.http.Ids;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** AREG's routes under {@code /v1/resolve}. */
@Path("/v1/resolve/{agent_id}")
@Tag(name = "AREG")
public class ResolveResource {

  private final FindEntry finder;

  ResolveResource(FindEntry finder) {
    this.finder = finder;
  }

  @GET
  @Operation(summary = "Resolve an agent's highest version that is not yanked")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Entry.class)))
  @APIResponse(responseCode = "404", description = "The agent has no live version.")
  public Uni<Response> resolveLatest(
      @PathParam("agent_id") String agentId, @Context HttpServerRequest request) {
    return finder.latest(Ids.parse(agentId), request);
  }

  @GET
  @Path("{version}")
  @Operation(summary = "Resolve one version")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Entry.class)))
  @APIResponse(responseCode = "404", description = "There is no such version.")
  @APIResponse(responseCode = "410", description = "It is yanked. The body has `yank_reason`.")
  public Uni<Response> resolveVersion(
      @PathParam("agent_id") String agentId,
      @PathParam("version") String version,
      @Context HttpServerRequest request) {
    return finder.version(Ids.parse(agentId), version, request);
  }
}
