package io.muster.registry.entries;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.api.Json;
import io.muster.api.areg.AgentVersions;
import io.muster.api.areg.Entry;
import io.muster.registry.agents.Agents;
import io.muster.registry.http.Ids;
import io.muster.registry.http.Paging;
import io.muster.registry.http.Replies;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.ext.web.RoutingContext;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** An agent's versions, with Muster's own facts about each. */
@Path("/v1/agents/{agent_id}/versions")
@Tag(name = "AREG")
public class VersionsResource {

  private final Entries entries;

  VersionsResource(Entries entries) {
    this.entries = entries;
  }

  @GET
  @RunOnVirtualThread
  @Transactional
  @Operation(summary = "List an agent's versions, highest first, yanked ones included")
  @Parameter(name = "page", in = QUERY, description = "From 1.")
  @Parameter(
      name = "per_page",
      in = QUERY,
      description = "20 by default. Over 100 is served as 100.")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = AgentVersions.class)))
  public Response agentVersions(@PathParam("agent_id") String id, @Context RoutingContext context) {
    var agentId = Ids.parse(id);
    var paging = Paging.from(Query.of(context));
    var total = entries.count("agentId", agentId);
    if (total == 0) {
      throw Agents.unknown(agentId);
    }
    var versions =
        entries.versions(agentId, (int) Math.min(paging.offset(), total), paging.perPage());
    var page = new AgentVersions(agentId, versions, total, paging.page(), paging.perPage());
    return Replies.cacheable(context.request(), Json.write(page));
  }
}
