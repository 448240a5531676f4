package io.muster.search.pages;

import static java.util.stream.Collectors.toUnmodifiableSet;

import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.query.Catalog;
import io.muster.search.query.Match;
import io.muster.search.query.Order;
import io.muster.search.query.Results;
import io.muster.search.query.SearchBuilder;
import io.muster.search.query.SearchParameters;
import io.muster.web.Query;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Set;
import java.util.stream.Stream;

/** One search box for both kinds of agent. It needs the index alone. */
@Path("/")
public class SearchPage {
  private static final Set<String> PARAMETERS =
      Stream.concat(SearchUrl.NAMES.stream(), Stream.of("cursor")).collect(toUnmodifiableSet());
  private static final Set<Filter> FACETS =
      Set.of(Filter.KIND, Filter.TRAIT, Filter.STATUS, Filter.CAPABILITY);

  private final Catalog catalog;

  SearchPage(Catalog catalog) {
    this.catalog = catalog;
  }

  @GET
  public Uni<Response> search(@Context RoutingContext request) {
    var query = Query.of(request).allowing(PARAMETERS);
    var chosen = SearchParameters.choice(query, "kind", Kind.values());
    var kinds = chosen.map(kind -> new Kind[] {kind}).orElseGet(Kind::values);
    var search = SearchParameters.apply(query, new SearchBuilder(kinds)).facets(FACETS).build();
    var url = SearchUrl.of(query);
    return catalog
        .search(search)
        .flatMap(results -> {
          var ofEachKind =
              chosen.isEmpty() ? Uni.createFrom().item(results) : count(url, Kind.values());
          var withAnyWord =
              results.total() == 0 && !url.first("q").isEmpty()
                  ? count(url.with("match", Match.ANY.name()), kinds).map(Results::total)
                  : Uni.createFrom().item(0L);
          return Uni.combine()
              .all()
              .unis(ofEachKind, withAnyWord)
              .with((each, any) -> new SearchView(url, results, each.countsBy(Filter.KIND), any));
        })
        .map(view -> Html.ok(Templates.search(view)));
  }

  private Uni<Results> count(SearchUrl url, Kind... kinds) {
    var search = SearchParameters.apply(url.asQuery(), new SearchBuilder(kinds));
    return catalog.search(search.order(Order.UPDATED).limit(1).facets(Set.of(Filter.KIND)).build());
  }
}
