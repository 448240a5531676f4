package io.muster.registry.moderation;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.api.admin.Report;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import io.muster.registry.http.Paging;
import io.muster.registry.http.Replies;
import io.muster.registry.submissions.Submitters;
import io.muster.web.ClientAddresses;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Abuse reports: anyone files them, and admins review them. */
@Path("/v1/reports")
@Tag(name = "Administration")
@RunOnVirtualThread
public class ReportsResource {

  private final Callers callers;
  private final Submitters reporters;
  private final Reports reports;

  ReportsResource(
      Callers callers, ClientAddresses addresses, RegistrySettings settings, Reports reports) {
    this.callers = callers;
    this.reporters = new Submitters(callers, addresses, settings, "reports");
    this.reports = reports;
  }

  @POST
  @Operation(summary = "Report a listing or an AREG agent", description = "Needs no token.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Report.Request.class)))
  @APIResponse(
      responseCode = "201",
      description = "Created",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Report.class)))
  public Response fileReport(@Context HttpServerRequest request, InputStream content) {
    reporters.admit(request);
    var body =
        JsonBody.read(request, content).allowing("listing_id", "agent_id", "reason", "contact");
    var listing = body.optionalId("listing_id");
    var agent = body.optionalId("agent_id");
    if (listing.isPresent() == agent.isPresent()) {
      throw JsonBody.invalid("Give either 'listing_id' or 'agent_id'.");
    }
    var report =
        new Report.Request(
            listing.orElse(null),
            agent.orElse(null),
            body.text("reason", 2000),
            body.optionalText("contact", 256).orElse(null));
    return Replies.fresh(201, reports.file(report)).build();
  }

  @GET
  @Operation(summary = "List open reports, oldest first", description = "For admins.")
  @SecurityRequirement(name = "bearer")
  @Parameter(name = "resolved", in = QUERY, description = "`true` for resolved ones, newest first.")
  @Parameter(name = "page", in = QUERY, description = "From 1.")
  @Parameter(name = "per_page", in = QUERY, description = "20 by default, 100 at most.")
  public Report.Page reports(@Context RoutingContext context) {
    callers.admin();
    var query = Query.of(context).allowing(Set.of("resolved", "page", "per_page"));
    return reports.page(query.flag("resolved"), Paging.from(query));
  }

  @PUT
  @Path("{id}/resolution")
  @Operation(summary = "Close a report, saying what was done", description = "For admins.")
  @SecurityRequirement(name = "bearer")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Report.Resolution.class)))
  public Report resolveReport(
      @PathParam("id") String id, @Context HttpServerRequest request, InputStream content) {
    var admin = callers.admin();
    return reports.resolve(
        admin,
        Ids.parse(id),
        JsonBody.read(request, content).allowing("resolution").text("resolution", 2000));
  }
}
