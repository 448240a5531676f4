package io.muster.registry.entries;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.Entry;
import io.muster.api.areg.Publisher;
import io.muster.registry.http.Paging;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntryIndexTest {

  /** Entries come out of order, with many equal times, and are then patched and yanked. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void pagesAgreeWithFilteringAndSortingEveryEntry(long seed) {
    var random = new Random(seed);
    var index = new EntryIndex();
    var current = new HashMap<UUID, Entry>();
    for (var revision = 1; revision <= 600; revision++) {
      var number = random.nextInt(300);
      var entry =
          entry(new UUID(number * 7919L % 101, number), Instant.ofEpochSecond(number / 25), random);
      current.put(entry.registryId(), entry);
      index.apply(List.of(new EntryIndex.Change(revision, entry)));
    }

    for (var query = 0; query < 50; query++) {
      var filter =
          new EntryFilter(
              some(random),
              some(random),
              some(random).stream().findFirst(),
              random.nextInt(4) == 0 ? Optional.of("https://a.example") : Optional.empty(),
              random.nextBoolean());
      var expected =
          current.values().stream()
              .filter(entry -> matches(entry, filter))
              .sorted(
                  Comparator.comparing(Entry::publishedAt)
                      .thenComparing(Entry::registryId)
                      .reversed())
              .map(Entry::registryId)
              .toList();

      var paged = new ArrayList<UUID>();
      for (var page = 1; page <= expected.size() / 7 + 2; page++) {
        var found = index.page(filter, new Paging(page, 7));
        assertThat(found.total()).isEqualTo(expected.size());
        paged.addAll(found.ids());
      }
      assertThat(paged).isEqualTo(expected);
    }
  }

  private static boolean matches(Entry entry, EntryFilter filter) {
    return (filter.tags().isEmpty() || !Collections.disjoint(entry.tags(), filter.tags()))
        && entry.requiredCapabilities().containsAll(filter.capabilities())
        && filter.conformanceLevel().map(entry.conformanceLevel()::equals).orElse(true)
        && filter.publisherUrl().map(entry.publisher().url()::equals).orElse(true)
        && (filter.includeYanked() || !entry.yanked());
  }

  private static List<String> some(Random random) {
    return Stream.of("a", "b", "c").filter(_ -> random.nextInt(3) == 0).toList();
  }

  private static Entry entry(UUID id, Instant publishedAt, Random random) {
    var publisher =
        new Publisher(
            "P", random.nextBoolean() ? "https://a.example" : "https://b.example", null, null);
    return new Entry(
        "SC-013",
        "0.1.0",
        id,
        id,
        "1.0.0",
        publishedAt,
        null,
        publisher,
        "https://a.example/d",
        null,
        some(random),
        random.nextBoolean() ? "a" : "b",
        some(random),
        null,
        random.nextInt(4) == 0,
        null,
        null);
  }
}
