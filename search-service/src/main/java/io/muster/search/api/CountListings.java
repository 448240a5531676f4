package io.muster.search.api;

import io.muster.api.directory.ListingStatus;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.query.Catalog;
import io.muster.search.query.Results;
import io.muster.search.query.SearchBuilder;
import io.muster.web.Query;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/directory/stats")
@Tag(name = "Search")
public class CountListings {
  /** The total and the traits leave out listings that are gone, as a search does. */
  public record DirectoryStats(long total, Map<String, Long> byStatus, Map<String, Long> byTrait) {}

  private final Catalog catalog;

  CountListings(Catalog catalog) {
    this.catalog = catalog;
  }

  @GET
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(operationId = "countListings", summary = "Count listings by status and trait")
  public Uni<DirectoryStats> stats(@Context RoutingContext request) {
    Query.of(request).allowing(Set.of());
    var listed = new SearchBuilder(Kind.LISTING).facets(Set.of(Filter.STATUS, Filter.TRAIT));
    var gone = new SearchBuilder(Kind.LISTING).statuses(List.of(ListingStatus.GONE));
    return Uni.combine()
        .all()
        .unis(catalog.search(listed.limit(1).build()), catalog.search(gone.limit(1).build()))
        .with(CountListings::stats);
  }

  private static DirectoryStats stats(Results listed, Results gone) {
    var byStatus = new LinkedHashMap<String, Long>();
    for (var status : ListingStatus.values()) {
      var name = status.name().toLowerCase(Locale.ROOT);
      byStatus.put(
          name,
          status == ListingStatus.GONE
              ? gone.total()
              : listed.countsBy(Filter.STATUS).getOrDefault(name, 0L));
    }
    return new DirectoryStats(listed.total(), byStatus, listed.countsBy(Filter.TRAIT));
  }
}
