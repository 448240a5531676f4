package io.muster.registry.entries;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.EntryPage;
import io.muster.api.areg.Receipt;
import io.muster.api.areg.YankRequest;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import io.muster.registry.http.Paging;
import io.muster.registry.http.Replies;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** AREG's routes under {@code /v1/entries}. */
@Path("/v1/entries")
@Tag(name = "AREG")
public class EntriesResource {

  private final Callers callers;
  private final ListEntries lister;
  private final FindEntry finder;
  private final PublishEntry publisher;
  private final PatchEntry patcher;
  private final YankEntry yanker;

  EntriesResource(
      Callers callers,
      ListEntries lister,
      FindEntry finder,
      PublishEntry publisher,
      PatchEntry patcher,
      YankEntry yanker) {
    this.callers = callers;
    this.lister = lister;
    this.finder = finder;
    this.publisher = publisher;
    this.patcher = patcher;
    this.yanker = yanker;
  }

  @GET
  @Operation(summary = "List entries, newest first")
  @Parameter(name = "tag", in = QUERY, description = "Repeatable. Any one must match.")
  @Parameter(name = "capability", in = QUERY, description = "Repeatable. All must match.")
  @Parameter(name = "conformance_level", in = QUERY, description = "An exact match.")
  @Parameter(name = "publisher_url", in = QUERY, description = "An exact match.")
  @Parameter(name = "include_yanked", in = QUERY, description = "`true` or `false` (the default).")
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
              schema = @Schema(implementation = EntryPage.class)))
  public Uni<Response> listEntries(@Context RoutingContext context) {
    var query = Query.of(context);
    return lister
        .list(EntryFilter.from(query), Paging.from(query))
        .map(body -> Replies.cacheable(context.request(), body));
  }

  @GET
  @Path("{registry_id}")
  @Operation(summary = "Read an entry, yanked or not")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Entry.class)))
  @APIResponse(responseCode = "404", description = "There is no such entry.")
  public Uni<Response> entry(
      @PathParam("registry_id") String id, @Context HttpServerRequest request) {
    return finder.byId(Ids.parse(id), request);
  }

  @POST
  @RunOnVirtualThread
  @Operation(
      summary = "Publish an entry",
      description = "Fetches the definition, and verifies the signature if there is one.")
  @SecurityRequirement(name = "bearer")
  @RequestBody(
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = EntryDraft.class)))
  @APIResponse(
      responseCode = "201",
      description = "Created",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Receipt.class)))
  @APIResponse(responseCode = "400", description = "The entry fails the schema.")
  @APIResponse(
      responseCode = "403",
      description = "Another publisher owns the agent or the origin.")
  @APIResponse(responseCode = "409", description = "The version exists.")
  @APIResponse(
      responseCode = "422",
      description = "The definition, key or signature does not hold.")
  @APIResponse(responseCode = "503", description = "No verdict came in time. Nothing is stored.")
  public Response publish(@Context HttpServerRequest request, InputStream body) {
    var receipt = publisher.publish(callers.writer(), JsonBody.read(request, body).json());
    return Replies.fresh(201, receipt)
        .header("Location", "/v1/entries/" + receipt.registryId())
        .build();
  }

  @PATCH
  @Path("{registry_id}")
  @RunOnVirtualThread
  @Operation(
      summary = "Change an entry's metadata",
      description = "A JSON Merge Patch of `tags`, `acpm_profile_url` and `publisher.contact`.")
  @SecurityRequirement(name = "bearer")
  @RequestBody(
      content = @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(type = SchemaType.OBJECT)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Entry.class)))
  @APIResponse(responseCode = "403", description = "The caller is not an owner.")
  @APIResponse(responseCode = "409", description = "The entry is yanked.")
  @APIResponse(responseCode = "422", description = "The patch changes an immutable field.")
  public Response patch(
      @PathParam("registry_id") String id, @Context HttpServerRequest request, InputStream body) {
    return Replies.ok(
        patcher.patch(callers.writer(), Ids.parse(id), JsonBody.read(request, body).json()));
  }

  @DELETE
  @Path("{registry_id}")
  @RunOnVirtualThread
  @Operation(summary = "Yank an entry", description = "It stays readable by id. A yank is final.")
  @SecurityRequirement(name = "bearer")
  @RequestBody(
      content =
          @Content(
              mediaType = Entry.MEDIA_TYPE,
              schema = @Schema(implementation = YankRequest.class)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(mediaType = Entry.MEDIA_TYPE, schema = @Schema(implementation = Entry.class)))
  @APIResponse(responseCode = "403", description = "The caller is neither an owner nor an admin.")
  @APIResponse(responseCode = "409", description = "The entry is already yanked.")
  public Response yank(
      @PathParam("registry_id") String id, @Context HttpServerRequest request, InputStream body) {
    var caller = callers.writer();
    var registryId = Ids.parse(id);
    var reason = JsonBody.read(request, body).text("yank_reason", YankEntry.MAX_REASON_LENGTH);
    return Replies.ok(yanker.yank(caller, registryId, reason));
  }
}
