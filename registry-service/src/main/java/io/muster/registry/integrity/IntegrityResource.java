package io.muster.registry.integrity;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.api.areg.Integrity;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.muster.registry.http.Replies;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Whether an entry's definition and key are still what was published. */
@Path("/v1/entries/{registry_id}/integrity")
@Tag(name = "AREG")
@RunOnVirtualThread
public class IntegrityResource {

  private final Callers callers;
  private final CheckIntegrity checker;

  IntegrityResource(Callers callers, CheckIntegrity checker) {
    this.callers = callers;
    this.checker = checker;
  }

  @GET
  @Operation(summary = "Read the latest integrity check")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = Integrity.class)))
  public Response integrity(
      @PathParam("registry_id") String id, @Context HttpServerRequest request) {
    return Replies.cacheable(request, Json.write(checker.current(Ids.parse(id))));
  }

  @POST
  @Operation(summary = "Check the definition and key now", description = "For owners and admins.")
  @SecurityRequirement(name = "bearer")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = Integrity.class)))
  public Response checkIntegrity(@PathParam("registry_id") String id) {
    return Replies.ok(checker.onRequest(callers.writer(), Ids.parse(id)));
  }
}
