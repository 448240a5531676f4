package io.muster.crawler;

/** Who a fetch is for. Each lane has capacity of its own. */
public enum Lane {
  /** Someone is waiting for the answer. */
  CALL,
  /** A submitted or scheduled check. */
  CRAWL
}
