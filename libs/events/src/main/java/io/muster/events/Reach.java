package io.muster.events;

/** Where a fetch may go. The registry grants it by who asked, and the crawler enforces it. */
public enum Reach {
  PUBLIC,
  /** Public addresses and the ranges that the operator has allowed. */
  ALLOWED_NETWORKS
}
