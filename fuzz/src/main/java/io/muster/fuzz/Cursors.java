package io.muster.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.ListingSummary;
import io.muster.events.CatalogItem;
import io.muster.search.index.CatalogIndex;
import io.muster.search.index.Kind;
import io.muster.search.index.Snapshots;
import io.muster.search.query.Catalog;
import io.muster.search.query.Match;
import io.muster.search.query.Order;
import io.muster.search.query.Results;
import io.muster.search.query.SearchBuilder;
import io.muster.web.ApiException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Takes each input as a cursor, encoded and not, and as search text, on a real index. */
final class Cursors implements Target {
  private static final int LISTINGS = 300;
  private static final int PAGE = 5;
  private static final List<String> WORDS =
      List.of("invoice", "travel", "Überweisung", "天気", "zoo");

  private final Snapshots snapshots = new Snapshots();
  private final Catalog catalog = new Catalog(snapshots);

  Cursors(Path folder) throws IOException {
    try (var index = new CatalogIndex(folder)) {
      for (int n = 1; n <= LISTINGS; n++) {
        var id = new UUID(n * 0x9E3779B97F4A7C15L, n);
        index.put(CatalogIndex.Item.of(CatalogItem.listingKey(id), listing(id, n)));
        if (n % 100 == 0) {
          index.publishTo(snapshots);
        }
      }
    }
  }

  @Override
  public List<byte[]> seeds() {
    return Stream.of(Order.values())
        .map(order -> requireNonNull(run(ordered(order)).nextCursor()))
        .flatMap(cursor -> Stream.of(cursor.getBytes(UTF_8), Base64.getUrlDecoder().decode(cursor)))
        .toList();
  }

  @Override
  public void check(byte[] input) {
    var text = new String(input, UTF_8);
    try {
      run(new SearchBuilder(Kind.LISTING).text(text, Match.ANY));
    } catch (ApiException refusal) {
      assertThat(refusal.status()).isEqualTo(400);
    }
    for (var order : Order.values()) {
      turnPage(order, text);
      turnPage(order, Base64.getUrlEncoder().encodeToString(input));
    }
  }

  private void turnPage(Order order, String cursor) {
    Results page;
    try {
      page = run(ordered(order).after(cursor));
    } catch (ApiException refusal) {
      assertThat(refusal.status()).isEqualTo(400);
      return;
    }
    assertThat(page.hits().size()).isLessThanOrEqualTo(PAGE);
    assertThat(page.total()).isEqualTo(run(ordered(order)).total());
    var next = page.nextCursor();
    if (next != null) {
      assertThat(run(ordered(order).after(next)).hits()).isNotEmpty();
    }
  }

  private Results run(SearchBuilder search) {
    return catalog.search(search.build()).await().indefinitely();
  }

  private static SearchBuilder ordered(Order order) {
    return new SearchBuilder(Kind.LISTING)
        .text("invoice travel", Match.ANY)
        .order(order)
        .limit(PAGE);
  }

  private static CatalogItem listing(UUID id, int n) {
    var time = Instant.EPOCH.plusSeconds(n / 3);
    var summary =
        new ListingSummary(
            id,
            "https://agent-" + n + ".example/card",
            WORDS.get(n % WORDS.size()) + " " + (n % 7),
            "Knows of " + WORDS.get(n % 3),
            ListingStatus.ACTIVE,
            List.of(),
            List.of(),
            time,
            time);
    return new CatalogItem.Listing(1, summary, "", List.of());
  }
}
