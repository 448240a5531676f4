package io.muster.search.query;

/** How many of a text's words a match must have. */
public enum Match {
  ALL,
  ANY
}
