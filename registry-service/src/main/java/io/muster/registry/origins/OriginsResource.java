package io.muster.registry.origins;

import io.muster.api.areg.Origins;
import io.muster.registry.access.Callers;
import io.muster.registry.agents.OwnerRequest;
import io.muster.registry.http.JsonBody;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Reserves origins for publishers. */
@Path("/v1/admin/origins")
@Tag(name = "Administration")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class OriginsResource {

  private final Callers callers;
  private final AssignOrigin assignments;

  OriginsResource(Callers callers, AssignOrigin assignments) {
    this.callers = callers;
    this.assignments = assignments;
  }

  @GET
  @Operation(summary = "List the reserved origins")
  public Origins origins() {
    callers.admin();
    return assignments.all();
  }

  @PUT
  @Operation(summary = "Reserve an origin for a user or a group")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Origins.Reserved.class)))
  public Origins.Reserved assignOrigin(@Context HttpServerRequest request, InputStream content) {
    var admin = callers.admin();
    var body = JsonBody.read(request, content).allowing("origin", "holder");
    var origin = origin(body.text("origin", 512));
    var holder = OwnerRequest.read(body.json().path("holder"), admin);
    assignments.assign(admin, origin, holder);
    return new Origins.Reserved(origin, holder);
  }

  @DELETE
  @Operation(summary = "Release an origin")
  @Parameter(name = "origin", in = ParameterIn.QUERY, required = true)
  public void releaseOrigin(@Context RoutingContext context) {
    var admin = callers.admin();
    assignments.release(
        admin, origin(Query.of(context).allowing(Set.of("origin")).required("origin")));
  }

  private static String origin(String url) {
    return PublisherOrigin.of(url)
        .orElseThrow(() -> JsonBody.invalid("'origin' must be a URL such as https://example.com."));
  }
}
