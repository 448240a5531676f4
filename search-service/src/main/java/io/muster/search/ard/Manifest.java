package io.muster.search.ard;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.a2a.DirectoryAgent;
import io.muster.api.Json;
import io.muster.search.assistants.McpResource;
import io.muster.search.assistants.McpTools;
import io.muster.search.index.ArdEntry;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Tells ARD's crawlers what this host offers. ARD has had two names for the file. */
@Path("/.well-known")
@Tag(name = "ARD")
public class Manifest {
  private static final String DESCRIBED = "The entries of this registry and of its own agents.";

  private final byte[] manifest;

  Manifest(@ConfigProperty(name = "muster.public-url") URI publicUrl) {
    manifest = Json.write(of(publicUrl));
  }

  @GET
  @Path("ard.json")
  @Operation(operationId = "ardManifest", summary = "Get the ARD manifest")
  @APIResponse(responseCode = "200", description = DESCRIBED)
  public Response ard() {
    return Response.ok(manifest, MediaType.APPLICATION_JSON)
        .header("Access-Control-Allow-Origin", "*")
        .build();
  }

  @GET
  @Path("ai-catalog.json")
  @Operation(operationId = "aiCatalog", summary = "Get the ARD manifest by its earlier name")
  @APIResponse(responseCode = "200", description = DESCRIBED)
  public Response aiCatalog() {
    return ard();
  }

  private static ObjectNode of(URI publicUrl) {
    var base = publicUrl.toString().replaceFirst("/+$", "");
    var host = publicUrl.getHost();
    var manifest = Json.MAPPER.createObjectNode().put("specVersion", "1.0");
    manifest.putObject("host").put("displayName", "Muster").put("documentationUrl", base + "/api");
    manifest
        .putArray("entries")
        .add(
            entry(host, "registry", "Muster", "application/ai-registry+json")
                .put("description", "Searches the A2A agents that this directory lists.")
                .put("url", base + ArdResource.PATH))
        .add(
            entry(host, "directory", DirectoryAgent.NAME, ArdEntry.CARD_TYPE)
                .put("description", DirectoryAgent.DESCRIPTION)
                .put("url", base + "/.well-known/agent-card.json"))
        .add(
            entry(host, "account", "Muster Account", ArdEntry.CARD_TYPE)
                .put("description", "Registers an agent with Muster, and takes its proofs.")
                .put("url", base + "/account/.well-known/agent-card.json"))
        .add(
            entry(host, "mcp", DirectoryAgent.NAME, "application/mcp-server-card+json")
                .put("description", DirectoryAgent.DESCRIPTION)
                .<ObjectNode>set("data", mcpServer(base)));
    return manifest;
  }

  private static ObjectNode entry(String host, String name, String displayName, String type) {
    return Json.MAPPER
        .createObjectNode()
        .put("identifier", ArdEntry.identifier(host, "muster:" + name))
        .put("displayName", displayName)
        .put("type", type);
  }

  private static ObjectNode mcpServer(String base) {
    var server = Json.MAPPER.createObjectNode().put("name", DirectoryAgent.NAME);
    server
        .putArray("remotes")
        .addObject()
        .put("type", "streamable-http")
        .put("url", base + McpResource.PATH);
    return server.set("tools", McpTools.definitions());
  }
}
