package io.muster.search.index;

import java.util.Locale;

/** The two kinds of record in the index. */
public enum Kind {
  /** A directory listing. Its JSON is a {@code ListingSummary}. */
  LISTING,
  /** An AREG agent at its latest live version. Its JSON is an {@code AgentSummary}. */
  AREG;

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }
}
