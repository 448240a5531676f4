package io.muster.registry.moderation;

import io.muster.api.admin.BlockedHost;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import io.muster.registry.access.Callers;
import io.muster.registry.http.JsonBody;
import io.muster.web.ApiException;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The hosts that admins have shut out. */
@Path("/v1/admin/blocked-hosts")
@Tag(name = "Administration")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class BlockedHostsResource {

  /** The body of a block. */
  public record BlockRequest(String reason) {}

  private final Callers callers;
  private final BlockHost blocker;

  BlockedHostsResource(Callers callers, BlockHost blocker) {
    this.callers = callers;
    this.blocker = blocker;
  }

  @GET
  @Operation(summary = "List the blocked hosts")
  public BlockedHost.All blockedHosts() {
    callers.admin();
    return blocker.all();
  }

  @PUT
  @Path("{host}")
  @Operation(
      summary = "Block a host and all hosts under it",
      description = "Their listings are hidden.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = BlockRequest.class)))
  public BlockedHost blockHost(
      @PathParam("host") String host, @Context HttpServerRequest request, InputStream body) {
    var admin = callers.admin();
    return blocker.block(
        admin,
        normalised(host),
        JsonBody.read(request, body).allowing("reason").text("reason", 1024));
  }

  @DELETE
  @Path("{host}")
  @Operation(summary = "Unblock a host")
  public void unblockHost(@PathParam("host") String host) {
    blocker.unblock(callers.admin(), normalised(host));
  }

  private static String normalised(String host) {
    try {
      var url = WebUrl.parse("https://" + host + "/");
      if (url.hasDefaultPort() && url.pathAndQuery().equals("/")) {
        return url.host();
      }
    } catch (InvalidUrlException e) {
      throw ApiException.badRequest(e.problem().code(), e.problem().message());
    }
    throw ApiException.badParameter("host", "must be a host name alone, such as example.com");
  }
}
