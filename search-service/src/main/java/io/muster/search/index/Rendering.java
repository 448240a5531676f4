package io.muster.search.index;

/** The forms in which the index holds a record's JSON, so that serving a hit is one copy. */
public enum Rendering {
  /** What its {@link Kind} says. */
  SUMMARY,
  /** An {@link ArdEntry}. Only listings have one. */
  ARD
}
