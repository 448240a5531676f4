package io.muster.search.query;

import static io.muster.api.directory.ListingStatus.GONE;
import static io.muster.search.ListingBuilder.listing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.search.ListingBuilder;
import io.muster.search.TestIndex;
import io.muster.search.index.Filter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagingTest {
  private final Random random = new Random(5);
  private final List<ListingBuilder> listings = new ArrayList<>();
  private TestIndex tidy;
  private TestIndex worn;

  /** Two replicas with the same listings, full of ties, but with other segments and deletions. */
  @BeforeEach
  void fill(@TempDir Path one, @TempDir Path other) throws IOException {
    for (int i = 0; i < 300; i++) {
      listings.add(
          listing("Same long name " + random.nextInt(3))
              .described(
                  "tide ".repeat(1 + random.nextInt(3)) + "moon ".repeat(1 + random.nextInt(3)))
              .traits(i == 7 ? "signed" : "streaming")
              .updatedDaysLater(random.nextInt(3)));
    }
    tidy = new TestIndex(one);
    tidy.add(listings.toArray(ListingBuilder[]::new));
    worn = new TestIndex(other);
    Collections.shuffle(listings, random);
    for (int from = 0; from < listings.size(); from += 50) {
      var passing = listing("Passing").described("tide");
      worn.add(
          Stream.concat(Stream.of(passing), listings.subList(from, from + 50).stream())
              .toArray(ListingBuilder[]::new));
      worn.remove(passing);
    }
  }

  @AfterEach
  void close() throws IOException {
    tidy.close();
    worn.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sort=name", "sort=updated", "q=tide+moon", "q=tide&sort=name"})
  void pagesFromAlternatingReplicasHoldEachListingOnce(String query) throws IOException {
    var firstHundred = ids(tidy.search(query + "&limit=100"));
    var page = tidy.search(query + "&limit=7");
    var seen = new ArrayList<>(ids(page));
    // These make "tide" the far commoner word, which would change every score.
    worn.add(
        Stream.generate(() -> listing("Gone").described("tide").status(GONE))
            .limit(500)
            .toArray(ListingBuilder[]::new));

    for (int i = 0; page.nextCursor() != null; i++) {
      page = (i % 2 == 0 ? worn : tidy).search(query + "&limit=7&cursor=" + page.nextCursor());
      assertThat(page.total()).isEqualTo(300);
      assertThat(page.earlier()).isEqualTo(seen.size());
      seen.addAll(ids(page));
    }

    assertThat(seen).hasSize(300).doesNotHaveDuplicates();
    assertThat(seen.subList(0, 100)).isEqualTo(firstHundred);
  }

  @Test
  void aFullLastPageHasNoCursor() {
    var page = tidy.search("limit=100");
    page = tidy.search("limit=100&cursor=" + page.nextCursor());
    page = tidy.search("limit=5000&cursor=" + page.nextCursor());

    assertThat(page.hits()).hasSize(100);
    assertThat(page.nextCursor()).isNull();
  }

  @Test
  void aCursorOfAnotherSearchIsRefused() {
    var cursor = tidy.search("q=tide").nextCursor();

    assertThatThrownBy(() -> tidy.search("q=moon&cursor=" + cursor))
        .hasMessageContaining("'cursor'");
  }

  @Test
  void aRareTraitFiltersAndCountsAsACommonOneDoes() {
    assertThat(tidy.search("trait=signed").total()).isEqualTo(1);
    assertThat(tidy.run(TestIndex.parse("").facets(Set.of(Filter.TRAIT))).countsBy(Filter.TRAIT))
        .containsEntry("signed", 1L)
        .containsEntry("streaming", 299L);
  }

  private static List<UUID> ids(Results results) {
    return results.hits().stream().map(hit -> hit.asListing().id()).toList();
  }
}
