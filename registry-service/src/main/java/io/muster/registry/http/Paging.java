package io.muster.registry.http;

import io.muster.web.Query;

/** AREG's {@code page} and {@code per_page}. */
public record Paging(long page, int perPage) {

  private static final int DEFAULT_PER_PAGE = 20;
  private static final int MAX_PER_PAGE = 100;

  public static Paging from(Query query) {
    return new Paging(
        query.positive("page", 1),
        (int) Math.min(query.positive("per_page", DEFAULT_PER_PAGE), MAX_PER_PAGE));
  }

  /** The items before this page. Any enormous page is simply past the end. */
  public long offset() {
    return Math.min(page - 1, Integer.MAX_VALUE) * perPage;
  }
}
