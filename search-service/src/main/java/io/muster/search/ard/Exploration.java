package io.muster.search.ard;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.search.ard.ArdRequests.ArdExplore;
import io.muster.search.index.ArdEntry;
import io.muster.search.index.Filter;
import io.muster.search.query.Results;
import io.muster.search.query.Search;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts a query's matches by facet (ARD section 7.3). */
final class Exploration {
  record ArdFacets(@JsonProperty("resultType") String resultType, Map<String, ArdBuckets> facets) {}

  record ArdBuckets(List<ArdBucket> buckets, @JsonProperty("otherCount") long otherCount) {}

  record ArdBucket(String value, long count) {}

  private record Wanted(Filter facet, long limit, long minCount) {}

  private static final int DEFAULT_BUCKETS = 20;

  private final Map<String, Wanted> wanted = new LinkedHashMap<>();
  private final Search search;

  Exploration(ArdExplore request) {
    var resultType = ArdRequests.required(request.resultType(), "resultType");
    for (var item : ArdRequests.required(resultType.facets(), "resultType.facets")) {
      var facet = ArdRequests.required(item, "field");
      var field = ArdRequests.required(facet.field(), "field");
      wanted.put(
          field,
          new Wanted(
              EntrySearch.facetOf(field),
              ArdRequests.positive(facet.limit(), "limit", DEFAULT_BUCKETS),
              facet.minCount() == null ? 1 : facet.minCount()));
    }
    var facets = wanted.values().stream().map(Wanted::facet).collect(Collectors.toSet());
    search = EntrySearch.of(request.query()).facets(facets).limit(1).build();
  }

  Search search() {
    return search;
  }

  ArdFacets answer(Results results) {
    var facets = new LinkedHashMap<String, ArdBuckets>();
    wanted.forEach((field, how) -> facets.put(field, buckets(results, how)));
    return new ArdFacets("facets", facets);
  }

  private static ArdBuckets buckets(Results results, Wanted how) {
    var all =
        results.countsBy(how.facet).entrySet().stream()
            .filter(count -> count.getValue() >= how.minCount)
            .map(count ->
                new ArdBucket(
                    how.facet == Filter.KIND ? ArdEntry.CARD_TYPE : count.getKey(),
                    count.getValue()))
            .toList();
    return new ArdBuckets(
        all.stream().limit(how.limit).toList(),
        all.stream().skip(how.limit).mapToLong(ArdBucket::count).sum());
  }
}
