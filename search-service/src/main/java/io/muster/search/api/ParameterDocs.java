package io.muster.search.api;

/** What the OpenAPI document says of the parameters that both searches take. */
final class ParameterDocs {
  static final String TEXT = "Words to find. No character is query syntax. At most 256 characters.";
  static final String MATCH = "Whether a result needs `all` of the words (the default) or `any`.";
  static final String SORT =
      "`relevance` (the default with `q`), `name`, or `updated` (the default without it).";
  static final String FACETS = "`true` adds the number of matches for each value of each facet.";
  static final String LIMIT = "Results on a page: 20 by default, and 100 at most.";
  static final String CURSOR = "The `next_cursor` of the page before, from the same search.";
  static final String BAD_REQUEST = "A parameter is unknown or has a bad value.";

  private ParameterDocs() {}
}
