package io.muster.search.ard;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.search.ard.ArdRequests.ArdExplore;
import io.muster.search.ard.ArdRequests.ArdSearch;
import io.muster.search.ard.EntriesJson.ArdItems;
import io.muster.search.ard.EntriesJson.ArdResults;
import io.muster.search.ard.Exploration.ArdFacets;
import io.muster.search.query.Catalog;
import io.muster.search.query.SearchBuilder;
import io.muster.web.ApiException;
import io.muster.web.ErrorMappers;
import io.muster.web.Query;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** The directory's listings, through the registry API of Agentic Resource Discovery. */
@Path(ArdResource.PATH)
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "ARD")
public class ArdResource {
  static final String PATH = "/ard";

  private static final int DEFAULT_RESULTS = 10;
  private static final Set<String> FEDERATION = Set.of("auto", "referrals", "none");
  private static final Set<String> LIST_PARAMETERS =
      Set.of("filter", "orderBy", "pageSize", "pageToken");

  private final Catalog catalog;
  private final EntriesJson json;

  ArdResource(Catalog catalog, @ConfigProperty(name = "muster.public-url") String publicUrl) {
    this.catalog = catalog;
    this.json = new EntriesJson(publicUrl.replaceFirst("/+$", "") + PATH);
  }

  @POST
  @Path("search")
  @Operation(operationId = "ardSearch", summary = "Search the directory for ARD entries")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = ArdSearch.class)))
  @APIResponse(
      responseCode = "200",
      description = "One page of entries, best match first.",
      content = @Content(schema = @Schema(implementation = ArdResults.class)))
  public Uni<byte[]> search(byte[] body) {
    var request = ArdRequests.read(body, ArdSearch.class);
    var query = ArdRequests.required(request.query(), "query");
    if (query.text() == null || query.text().isBlank()) {
      throw ApiException.badParameter("query.text", "is missing");
    }
    if (request.federation() != null && !FEDERATION.contains(request.federation())) {
      throw ApiException.badParameter("federation", "must be auto, referrals or none");
    }
    var search =
        EntrySearch.of(query)
            .limit(ArdRequests.positive(request.pageSize(), "pageSize", DEFAULT_RESULTS));
    filled(Optional.ofNullable(request.pageToken()))
        .ifPresent(token -> search.after("pageToken", token));
    return catalog.search(search.build()).map(json::results);
  }

  @POST
  @Path("explore")
  @Operation(operationId = "ardExplore", summary = "Count ARD entries by facet")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = ArdExplore.class)))
  public Uni<ArdFacets> explore(byte[] body) {
    var exploration = new Exploration(ArdRequests.read(body, ArdExplore.class));
    return catalog.search(exploration.search()).map(exploration::answer);
  }

  @GET
  @Path("agents")
  @Operation(operationId = "ardList", summary = "List ARD entries")
  @Parameter(
      name = "filter",
      in = QUERY,
      description =
          "Such as `publisherId = 'a.example,b.example' AND updatedAfter > '2027-01-01'`.")
  @Parameter(
      name = "orderBy",
      in = QUERY,
      description = "`displayName`, or `updatedAt DESC` (the default).")
  @Parameter(
      name = "pageSize",
      in = QUERY,
      description = "20 by default, and 100 at most.",
      schema = @Schema(type = SchemaType.INTEGER))
  @Parameter(name = "pageToken", in = QUERY, description = "From the page before.")
  @APIResponse(
      responseCode = "200",
      description = "One page of entries, with the exact total.",
      content = @Content(schema = @Schema(implementation = ArdItems.class)))
  public Uni<byte[]> list(@Context RoutingContext request) {
    var query = Query.of(request).allowing(LIST_PARAMETERS);
    var search = EntrySearch.ofAll().limit(query.positive("pageSize", SearchBuilder.DEFAULT_LIMIT));
    filled(query.optional("filter")).ifPresent(filter -> ListSyntax.filter(filter, search));
    filled(query.optional("orderBy")).map(ListSyntax::order).ifPresent(search::order);
    filled(query.optional("pageToken")).ifPresent(token -> search.after("pageToken", token));
    return catalog.search(search.build()).map(json::items);
  }

  /** Ahead of the service's own mapper, which would answer with a page. */
  @ServerExceptionMapper
  public Response refused(ApiException refusal, RoutingContext context) {
    return ErrorMappers.reply(refusal, context);
  }

  private static Optional<String> filled(Optional<String> value) {
    return value.filter(text -> !text.isBlank());
  }
}
