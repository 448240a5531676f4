package io.muster.search.query;

import io.muster.api.Json;
import io.muster.api.areg.AgentSummary;
import io.muster.api.directory.ListingSummary;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One page of a search.
 *
 * @param total all matches, exactly
 * @param earlier the matches that come before this page
 * @param facets for each facet asked for, the matches with each value, most first
 */
public record Results(
    List<Hit> hits,
    long total,
    long earlier,
    @Nullable String nextCursor,
    Map<String, Map<String, Long>> facets) {

  public Map<String, Long> countsBy(Filter facet) {
    return facets.getOrDefault(facet.code(), Map.of());
  }

  /**
   * A match, as the JSON that was rendered when it was indexed.
   *
   * @param relevance how much of the text it matches, up to 100; 0 unless the order is by relevance
   */
  public record Hit(Kind kind, byte[] json, int relevance) {
    public ListingSummary asListing() {
      return Json.read(json, ListingSummary.class);
    }

    public AgentSummary asAgent() {
      return Json.read(json, AgentSummary.class);
    }
  }
}
