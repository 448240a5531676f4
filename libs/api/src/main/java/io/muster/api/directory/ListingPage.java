package io.muster.api.directory;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One page of directory search results.
 *
 * @param facets for each facet, such as {@code trait}, the matches for each value; null unless
 *     asked for
 */
public record ListingPage(
    List<ListingSummary> agents,
    long total,
    @Nullable String nextCursor,
    @Nullable Map<String, Map<String, Long>> facets) {}
