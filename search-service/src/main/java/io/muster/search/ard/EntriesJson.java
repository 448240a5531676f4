package io.muster.search.ard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.api.Json;
import io.muster.search.index.ArdEntry;
import io.muster.search.query.Results;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes ARD's pages, whose shapes the records give, around entries that are JSON already. */
final class EntriesJson {
  record ArdResult(@JsonUnwrapped ArdEntry entry, int score, String source) {}

  record ArdResults(
      List<ArdResult> results, @JsonProperty("pageToken") @Nullable String pageToken) {}

  record ArdItems(
      List<ArdEntry> items, long total, @JsonProperty("pageToken") @Nullable String pageToken) {}

  private static final int ROOM_FOR_THE_REST = 128;

  private final String source;

  EntriesJson(String registryUrl) {
    source = ",\"source\":" + Json.text(registryUrl) + "}";
  }

  byte[] results(Results results) {
    return page("{\"results\":[", results, hit -> ",\"score\":" + hit.relevance() + source);
  }

  byte[] items(Results results) {
    return page("{\"total\":" + results.total() + ",\"items\":[", results, _ -> "}");
  }

  /** Each entry's closing brace gives way to its ending. */
  private static byte[] page(String start, Results results, Function<Results.Hit, String> ending) {
    var out =
        new ByteArrayOutputStream(
            results.hits().stream().mapToInt(hit -> hit.json().length + ROOM_FOR_THE_REST).sum());
    out.writeBytes(start.getBytes(UTF_8));
    for (var hit : results.hits()) {
      if (out.size() > start.length()) {
        out.write(',');
      }
      out.write(hit.json(), 0, hit.json().length - 1);
      out.writeBytes(ending.apply(hit).getBytes(UTF_8));
    }
    var cursor = results.nextCursor();
    out.writeBytes((cursor == null ? "]}" : "],\"pageToken\":\"" + cursor + "\"}").getBytes(UTF_8));
    return out.toByteArray();
  }
}
