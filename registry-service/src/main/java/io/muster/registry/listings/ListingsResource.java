package io.muster.registry.listings;

import io.muster.api.Json;
import io.muster.api.directory.ListingDetail;
import io.muster.api.directory.ListingVersionDetail;
import io.muster.api.directory.ListingVersions;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.muster.registry.http.Replies;
import io.muster.registry.proofs.ProvedListings;
import io.muster.registry.proofs.Prover;
import io.muster.registry.storage.Lookup;
import io.muster.registry.storage.Reads;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** One listing, its card and its history. */
@Path("/v1/directory/agents/{id}")
@Tag(name = "Directory")
public class ListingsResource {

  private final Lookup details;
  private final Lookup cards;
  private final History history;
  private final Delisting delisting;
  private final Callers callers;
  private final ProvedListings proved;

  ListingsResource(
      Reads reads, History history, Delisting delisting, Callers callers, ProvedListings proved) {
    details = reads.lookup("select detail from listings where id = wanted and not delisted");
    cards = reads.lookup("select card from listings where id = wanted and not delisted");
    this.history = history;
    this.delisting = delisting;
    this.callers = callers;
    this.proved = proved;
  }

  @GET
  @Operation(summary = "Read a listing")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = ListingDetail.class)))
  @APIResponse(responseCode = "404", description = "There is no such listing.")
  public Uni<Response> listing(@PathParam("id") String id, @Context RoutingContext context) {
    return stored(details, id, context);
  }

  @GET
  @Path("card")
  @Operation(summary = "Read a listing's card, byte for byte")
  @APIResponse(responseCode = "200", description = "The card as its publisher served it.")
  public Uni<Response> card(@PathParam("id") String id, @Context RoutingContext context) {
    return stored(cards, id, context);
  }

  @GET
  @Path("versions")
  @RunOnVirtualThread
  @Operation(summary = "List a listing's last 200 versions, newest first")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = ListingVersions.class)))
  public Response listingVersions(@PathParam("id") String id, @Context RoutingContext context) {
    return Replies.cacheable(
        context.request(), Json.write(history.versions(listingId(id, context))));
  }

  @GET
  @Path("versions/{n}")
  @RunOnVirtualThread
  @Operation(summary = "Read one version, with its differences from the one before")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = ListingVersionDetail.class)))
  public Response listingVersion(
      @PathParam("id") String id, @PathParam("n") String number, @Context RoutingContext context) {
    var listingId = listingId(id, context);
    var version = history.version(listingId, versionNumber(listingId, number));
    return Replies.cacheable(context.request(), Json.write(version));
  }

  @DELETE
  @Path("versions/{n}")
  @RunOnVirtualThread
  @Operation(summary = "Purge an earlier version", description = "For admins and proved owners.")
  @SecurityRequirement(name = "bearer")
  public void purgeVersion(@PathParam("id") String id, @PathParam("n") String number) {
    var listingId = Ids.parse(id);
    var caller = callers.writer();
    proved.standingOf(Prover.of(caller), listingId);
    delisting.purge(caller, listingId, versionNumber(listingId, number));
  }

  @PUT
  @Path("delisting")
  @RunOnVirtualThread
  @Operation(
      summary = "Delist a listing, until that is undone",
      description = "For admins and proved owners.")
  @SecurityRequirement(name = "bearer")
  public void delist(@PathParam("id") String id) {
    setDelisted(Ids.parse(id), true);
  }

  @DELETE
  @Path("delisting")
  @RunOnVirtualThread
  @Operation(summary = "Undo a delisting", description = "For admins and proved owners.")
  @SecurityRequirement(name = "bearer")
  public void relist(@PathParam("id") String id) {
    setDelisted(Ids.parse(id), false);
  }

  private void setDelisted(UUID id, boolean delisted) {
    var caller = callers.writer();
    delisting.byCaller(caller, proved.standingOf(Prover.of(caller), id), id, delisted);
  }

  private static Uni<Response> stored(Lookup lookup, String id, RoutingContext context) {
    var listingId = listingId(id, context);
    return lookup
        .find(listingId, () -> Listings.unknown(listingId))
        .map(row -> Replies.cacheable(context.request(), row.getBuffer(0).getBytes()));
  }

  private static UUID listingId(String id, RoutingContext context) {
    Query.of(context).allowing(Set.of());
    return Ids.parse(id);
  }

  private static int versionNumber(UUID listingId, String text) {
    if (!text.matches("[1-9][0-9]{0,8}")) {
      throw History.unknown(listingId);
    }
    return Integer.parseInt(text);
  }
}
