package io.muster.search.api;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.api.areg.AgentPage;
import io.muster.api.directory.DirectoryError;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.query.Catalog;
import io.muster.search.query.SearchBuilder;
import io.muster.search.query.SearchParameters;
import io.muster.web.Query;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/search")
@Tag(name = "Search")
public class SearchAgents {
  private static final Set<String> PARAMETERS =
      Set.of(
          "q", "match", "trait", "tag", "capability", "host", "sort", "facets", "limit", "cursor");
  private static final Set<Filter> FACETS =
      Set.of(Filter.TRAIT, Filter.CAPABILITY, Filter.INTEGRITY);

  private final Catalog catalog;

  SearchAgents(Catalog catalog) {
    this.catalog = catalog;
  }

  @GET
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(
      operationId = "searchAgents",
      summary = "Search AREG agents at their latest live version")
  @Parameter(name = "q", in = QUERY, description = ParameterDocs.TEXT)
  @Parameter(name = "match", in = QUERY, description = ParameterDocs.MATCH)
  @Parameter(
      name = "trait",
      in = QUERY,
      description = "`signed` is the one trait that an AREG agent can have.")
  @Parameter(
      name = "tag",
      in = QUERY,
      description = "A tag, in any letter case. Repeat it to demand several.")
  @Parameter(
      name = "capability",
      in = QUERY,
      description = "A capability that the agent requires. Repeat it to demand several.")
  @Parameter(
      name = "host",
      in = QUERY,
      description = "The host of the URL that the publisher claims.")
  @Parameter(name = "sort", in = QUERY, description = ParameterDocs.SORT)
  @Parameter(
      name = "facets",
      in = QUERY,
      description = ParameterDocs.FACETS,
      schema = @Schema(type = SchemaType.BOOLEAN))
  @Parameter(
      name = "limit",
      in = QUERY,
      description = ParameterDocs.LIMIT,
      schema = @Schema(type = SchemaType.INTEGER))
  @Parameter(name = "cursor", in = QUERY, description = ParameterDocs.CURSOR)
  @APIResponse(
      responseCode = "200",
      description = "One page of agents, with the exact total.",
      content = @Content(schema = @Schema(implementation = AgentPage.class)))
  @APIResponse(
      responseCode = "400",
      description = ParameterDocs.BAD_REQUEST,
      content = @Content(schema = @Schema(implementation = DirectoryError.class)))
  public Uni<byte[]> search(@Context RoutingContext request) {
    var query = Query.of(request).allowing(PARAMETERS);
    var search =
        SearchParameters.apply(query, new SearchBuilder(Kind.AREG))
            .facets(query.flag("facets") ? FACETS : Set.of());
    return catalog.search(search.build()).map(PageJson::of);
  }
}
