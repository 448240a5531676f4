package io.muster.search.query;

/** The order of a search's results. Ties are broken by id. */
public enum Order {
  /** Best match first. Without text it is the same as {@link #UPDATED}. */
  RELEVANCE,
  NAME,
  /** Most recently changed first. */
  UPDATED
}
