package io.muster.search.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.search.query.Results;
import java.nio.ByteBuffer;

/** Writes a {@code ListingPage} or {@code AgentPage} around hits that are JSON already. */
public final class PageJson {
  private static final byte[] START = "{\"agents\":[".getBytes(UTF_8);

  private PageJson() {}

  public static byte[] of(Results results) {
    var cursor = results.nextCursor() == null ? "null" : "\"" + results.nextCursor() + "\"";
    var facets =
        results.facets().isEmpty() ? "null" : new String(Json.write(results.facets()), UTF_8);
    var end =
        ("],\"total\":"
                + results.total()
                + ",\"next_cursor\":"
                + cursor
                + ",\"facets\":"
                + facets
                + "}")
            .getBytes(UTF_8);
    int size = START.length + Math.max(0, results.hits().size() - 1) + end.length;
    for (var hit : results.hits()) {
      size += hit.json().length;
    }
    var page = ByteBuffer.allocate(size).put(START);
    for (var hit : results.hits()) {
      if (page.position() > START.length) {
        page.put((byte) ',');
      }
      page.put(hit.json());
    }
    return page.put(end).array();
  }
}
