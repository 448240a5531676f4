package io.muster.search.assistants;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.HEADER;

import io.muster.a2a.DirectoryAgent;
import io.muster.a2a.Endpoint;
import io.muster.a2a.Version;
import io.muster.search.skills.DirectorySkills;
import io.muster.search.skills.Prose;
import io.muster.web.Rpc;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The directory agent's endpoint. */
@Path(DirectoryAgent.PATH)
@Tag(name = "Assistants")
public class A2aResource {
  private final Endpoint<HttpServerRequest> endpoint;

  A2aResource(DirectorySkills skills, Clock clock) {
    endpoint = new Endpoint<HttpServerRequest>(clock, DirectorySkills::explain).prose(Prose::read);
    for (var skill : DirectoryAgent.SKILLS) {
      endpoint.skill(skill, (arguments, call) -> skills.run(skill, arguments, call.caller()));
    }
  }

  @POST
  @Operation(
      operationId = "callDirectoryAgent",
      summary = "Call the directory agent over A2A",
      description = "Its skills are in its card, at `/.well-known/agent-card.json`.")
  @Parameter(name = Version.HEADER, in = HEADER, description = "`1.0`, or `0.3` (the default).")
  @RequestBody(
      description = "One JSON-RPC request.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(type = SchemaType.OBJECT)))
  @APIResponse(responseCode = "200", description = "A completed task, or a JSON-RPC error.")
  public CompletionStage<Response> call(@Context RoutingContext context, byte[] body) {
    var request = context.request();
    return endpoint.answer(Rpc.a2aVersion(request), body, request).thenApply(Rpc::response);
  }
}
