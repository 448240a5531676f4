package io.muster.search.query;

import io.muster.search.index.Filter;
import io.muster.search.index.Rendering;
import io.muster.search.text.TextQuery;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A question for the index, checked and ready to run. {@link SearchBuilder} makes one from a user's
 * values.
 *
 * @param required a match has at least one term of each group
 * @param scored the terms that rank a match; empty unless the order is by relevance
 * @param facets what to count the matches by
 * @see TextQuery
 */
public record Search(
    List<List<String>> required,
    List<String> scored,
    @Nullable Instant updatedAfter,
    Order order,
    Rendering rendering,
    Set<Filter> facets,
    int limit,
    @Nullable Cursor after) {

  /** Tells this search's cursors from another's. It is the same in every process. */
  int fingerprint() {
    return List.of(Set.copyOf(required), scored, order.name(), String.valueOf(updatedAfter))
        .hashCode();
  }
}
