package io.muster.api.areg;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One page of AREG search results. {@code facets} is null unless asked for. */
public record AgentPage(
    List<AgentSummary> agents,
    long total,
    @Nullable String nextCursor,
    @Nullable Map<String, Map<String, Long>> facets) {}
