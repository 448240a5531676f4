package io.muster.search.query;

import static io.muster.search.ListingBuilder.listing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.search.ListingBuilder;
import io.muster.search.TestIndex;
import io.muster.search.index.Snapshots;
import io.muster.web.ApiException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
  @Test
  void thereAreNoAnswersBeforeTheFirstIndexIsWhole() {
    var results = new Catalog(new Snapshots()).search(TestIndex.parse("q=tide").build());

    assertThatThrownBy(results.await()::indefinitely)
        .isInstanceOfSatisfying(ApiException.class, e -> assertThat(e.status()).isEqualTo(503));
  }

  @Test
  void aLargeIndexIsSearchedOffTheCallersThread(@TempDir Path folder) throws IOException {
    try (var index = new TestIndex(folder)) {
      index.add(listing("Tide"));
      assertThat(threadOfASearch(index)).isSameAs(Thread.currentThread());

      index.add(
          Stream.generate(() -> listing("Tide")).limit(25_000).toArray(ListingBuilder[]::new));
      assertThat(threadOfASearch(index).getName()).startsWith("search-");
      assertThat(index.search("q=tides").total()).isEqualTo(25_001);
    }
  }

  private static Thread threadOfASearch(TestIndex index) {
    var results = index.catalog().search(TestIndex.parse("q=tide").build());
    return results.map(_ -> Thread.currentThread()).await().indefinitely();
  }
}
