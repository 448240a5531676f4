package io.muster.search.assistants;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.a2a.DirectoryAgent;
import io.muster.a2a.RpcError;
import io.muster.a2a.RpcException;
import io.muster.a2a.RpcReply;
import io.muster.a2a.RpcRequest;
import io.muster.api.Json;
import io.muster.web.Rpc;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/**
 * MCP over Streamable HTTP, with no session and no stream: any replica answers any request, and a
 * client leaves nothing behind. The Quarkus MCP extension keeps a session for each handshake, and
 * has no limit on their number.
 */
@Path(McpResource.PATH)
@Tag(name = "Assistants")
public class McpResource {
  public static final String PATH = "/mcp";

  private static final long CACHE_MILLIS = Duration.ofHours(1).toMillis();

  private final McpTools tools;
  private final String ownOrigin;

  McpResource(McpTools tools, @ConfigProperty(name = "muster.public-url") URI publicUrl) {
    this.tools = tools;
    this.ownOrigin = publicUrl.getScheme() + "://" + publicUrl.getAuthority();
  }

  @POST
  @Operation(
      operationId = "callMcp",
      summary = "Call the directory's tools over MCP",
      description = "Streamable HTTP, without sessions. `tools/list` describes the tools.")
  @RequestBody(
      description = "One JSON-RPC request or notification.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(type = SchemaType.OBJECT)))
  @APIResponse(responseCode = "200", description = "A JSON-RPC result or error.")
  @APIResponse(responseCode = "202", description = "The notification was received.")
  public CompletionStage<Response> call(@Context RoutingContext context, byte[] body) {
    JsonNode id = NullNode.getInstance();
    try {
      refuseOtherOrigins(context.request());
      var request = RpcRequest.parse(body);
      if (request.isNotification()) {
        return completedFuture(Response.accepted().build());
      }
      id = request.id();
      var era = McpEra.of(request, context.request().headers());
      return result(request, era, context.request())
          .thenApply(result -> Rpc.response(RpcReply.result(request.id(), era.complete(result))));
    } catch (RpcException unreadable) {
      return completedFuture(Rpc.response(McpException.of(unreadable).replyTo(id)));
    } catch (McpException refusal) {
      return completedFuture(Rpc.response(refusal.replyTo(id)));
    }
  }

  private CompletionStage<ObjectNode> result(
      RpcRequest request, McpEra era, HttpServerRequest caller) {
    return switch (request.method()) {
      case "tools/call" -> tools.call(request.params(), caller);
      case "tools/list" ->
          completedFuture(cacheable(object().set("tools", McpTools.definitions())));
      case "initialize" -> completedFuture(initialize(request.params()));
      case "server/discover" -> completedFuture(discover());
      case "ping" -> completedFuture(object());
      default ->
          throw new McpException(
              era == McpEra.MODERN ? 404 : 200,
              RpcError.METHOD_NOT_FOUND.code(),
              "This server has only tools: call tools/list or tools/call.");
    };
  }

  private static ObjectNode initialize(JsonNode params) {
    return introduction()
        .put("protocolVersion", McpEra.negotiate(params.path("protocolVersion").asText()))
        .set("serverInfo", serverInfo());
  }

  private static ObjectNode discover() {
    var result = cacheable(introduction()).putPOJO("supportedVersions", McpEra.VERSIONS);
    result.putObject("_meta").set(McpEra.META + "serverInfo", serverInfo());
    return result;
  }

  private static ObjectNode introduction() {
    var result = object().put("instructions", DirectoryAgent.DESCRIPTION);
    result.putObject("capabilities").putObject("tools");
    return result;
  }

  private static ObjectNode serverInfo() {
    return object()
        .put("name", "muster")
        .put("title", DirectoryAgent.NAME)
        .put("version", DirectoryAgent.VERSION);
  }

  private static ObjectNode cacheable(ObjectNode result) {
    return result.put("ttlMs", CACHE_MILLIS).put("cacheScope", "private");
  }

  /** MCP demands this against DNS rebinding. Only browsers send the header. */
  private void refuseOtherOrigins(HttpServerRequest request) {
    var origin = request.getHeader(HttpHeaders.ORIGIN);
    if (origin != null && !origin.equalsIgnoreCase(ownOrigin)) {
      throw new McpException(
          403, RpcError.REFUSED.code(), "Pages of other origins may not call this server.");
    }
  }

  private static ObjectNode object() {
    return Json.MAPPER.createObjectNode();
  }
}
