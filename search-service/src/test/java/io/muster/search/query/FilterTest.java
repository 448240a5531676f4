package io.muster.search.query;

import static io.muster.api.directory.ListingStatus.GONE;
import static io.muster.api.directory.ListingStatus.STALE;
import static io.muster.search.ListingBuilder.listing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.muster.search.TestIndex;
import io.muster.search.index.Filter;
import io.muster.web.ApiException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
  private static final String HUGE_TAG = "t".repeat(40_000);
  private static TestIndex index;

  @BeforeAll
  static void fill(@TempDir Path folder) throws IOException {
    index = new TestIndex(folder);
    index.add(
        listing("b").on("b.test").traits("signed", "streaming").skill("Pay", "Finance"),
        listing("Ä").on("a.test:8443").traits("signed", "transport:http_json").updatedDaysLater(2));
    index.add(
        listing("C").traits("streaming").status(STALE).skill("x", HUGE_TAG).updatedDaysLater(1),
        listing("d").traits("signed").status(GONE));
  }

  @AfterAll
  static void close() throws IOException {
    index.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "q=                                        | Ä C b",
        "sort=name                                 | Ä b C",
        "trait=SIGNED                              | Ä b",
        "trait=signed&trait=streaming              | b",
        "trait=signed,streaming                    | b",
        "trait=transport:HTTP+JSON                 | Ä",
        "trait=transport:HTTP%2BJSON               | Ä",
        "skill=pay                                 | b",
        "skill=FINANCE                             | b",
        "host=B.test                               | b",
        "host=a.test                               | Ä",
        "host=a.test:8443                          | Ä",
        "card=b.test                               | b",
        "card=https://b.test/.well-known/agent.json | b",
        "status=gone                               | d",
        "status=stale,gone                         | C d"
      })
  void filters(String query, String names) {
    assertThat(index.names(query)).containsExactly(names.split(" "));
  }

  @Test
  void aTagTooLongForLuceneStillFilters() {
    assertThat(index.names("skill=" + HUGE_TAG)).containsExactly("C");
    assertThat(index.names("skill=" + HUGE_TAG + "t")).isEmpty();
  }

  @Test
  void facetsCountEveryMatchNotJustThePage() {
    var results = index.run(TestIndex.parse("trait=signed&limit=1").facets(Set.of(Filter.TRAIT)));

    assertThat(results.total()).isEqualTo(2);
    assertThat(results.countsBy(Filter.TRAIT))
        .containsExactly(
            entry("signed", 2L), entry("streaming", 1L), entry("transport:http_json", 1L));
  }

  @ParameterizedTest
  @CsvSource({
    "trait=singed, trait",
    "status=dead, status",
    "sort=best, sort",
    "match=some, match",
    "limit=0, limit",
    "host=a+b, host",
    "card=ftp://a.test, card",
    "cursor=%00, cursor",
    "cursor=AAAA, cursor",
    "q=a&q=b, q"
  })
  void aBadValueIsRefusedByName(String query, String parameter) {
    assertThatThrownBy(() -> index.search(query))
        .isInstanceOf(ApiException.class)
        .hasMessageContaining("'" + parameter + "'");
  }
}
