package io.muster.search.pages;

import io.muster.api.directory.ListingStatus;
import io.muster.cards.Traits;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.pages.SearchUrl.Parameter;
import io.muster.search.query.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the search page shows. */
public final class SearchView {
  private final SearchUrl url;
  private final Results results;
  private final Map<String, Long> byKind;
  private final long withAnyWord;

  /**
   * @param byKind the matches of each kind, whichever kind is chosen
   * @param withAnyWord what the search would find if any one of its words were enough
   */
  SearchView(SearchUrl url, Results results, Map<String, Long> byKind, long withAnyWord) {
    this.url = url;
    this.results = results;
    this.byKind = byKind;
    this.withAnyWord = withAnyWord;
  }

  public String text() {
    return url.first("q");
  }

  public boolean home() {
    return url.parameters().isEmpty() && results.earlier() == 0;
  }

  /** What the search box keeps when its text changes. */
  public List<Parameter> kept() {
    return url.with("q", "").with("match", "").parameters();
  }

  public Results results() {
    return results;
  }

  public List<ResultRow> rows() {
    return results.hits().stream().map(ResultRow::of).toList();
  }

  public long first() {
    return results.earlier() + 1;
  }

  public long last() {
    return results.earlier() + results.hits().size();
  }

  public String firstPage() {
    return url.href();
  }

  public @Nullable String nextPage() {
    var cursor = results.nextCursor();
    return cursor == null ? null : url.with("cursor", cursor).href();
  }

  public String unfiltered() {
    return new SearchUrl(List.of()).with("q", text()).href();
  }

  public @Nullable Choice anyWord() {
    return withAnyWord == 0
        ? null
        : new Choice("", url.with("match", "any").href(), false, withAnyWord);
  }

  public List<Choice> kinds() {
    long listings = byKind.getOrDefault(Kind.LISTING.code(), 0L);
    long agents = byKind.getOrDefault(Kind.AREG.code(), 0L);
    return List.of(
        oneOf("kind", "", "All", listings + agents),
        oneOf("kind", Kind.LISTING.code(), "Agent Cards", listings),
        oneOf("kind", Kind.AREG.code(), "AREG", agents));
  }

  public List<Choice> orders() {
    var byName = oneOf("sort", "name", "Name", null);
    return text().isEmpty()
        ? List.of(new Choice("Newest", url.with("sort", "").href(), !byName.chosen(), null), byName)
        : List.of(
            oneOf("sort", "", "Best match", null),
            oneOf("sort", "updated", "Newest", null),
            byName);
  }

  /** The filters in force, each as the link that lifts it. */
  public List<Choice> filters() {
    var filters = new ArrayList<Choice>();
    for (var it : url.parameters()) {
      var label =
          switch (it.name()) {
            case "trait" -> TraitWording.fullName(it.value());
            case "match" -> it.value() + " of the words";
            case "skill", "capability", "host", "status" -> it.name() + ": " + it.value();
            default -> "";
          };
      if (!label.isEmpty()) {
        filters.add(toggle(it.name(), it.value(), label, null));
      }
    }
    return filters;
  }

  public List<Choice.Group> verified() {
    long signed = results.countsBy(Filter.TRAIT).getOrDefault(Traits.SIGNED, 0L);
    long claimed = results.countsBy(Filter.TRAIT).getOrDefault(Traits.CLAIMED, 0L);
    var statuses =
        Arrays.stream(ListingStatus.values())
            .map(status -> {
              var code = Wording.word(status);
              var count = results.countsBy(Filter.STATUS).get(code);
              return toggle("status", code, ListingView.headline(status), count);
            });
    return List.of(
        new Choice.Group(
            "Provenance",
            List.of(
                toggle("trait", Traits.SIGNED, "Signed", signed),
                toggle("trait", Traits.CLAIMED, "Claimed", claimed))),
        new Choice.Group("Status", statuses.toList()));
  }

  public List<Choice.Group> declared() {
    var traits =
        Arrays.stream(TraitWording.Group.values())
            .map(group -> new Choice.Group(group.title, traitsIn(group)));
    var needs =
        results.countsBy(Filter.CAPABILITY).entrySet().stream()
            .limit(8)
            .map(it -> toggle("capability", it.getKey(), it.getKey(), it.getValue()));
    return Stream.concat(traits, Stream.of(new Choice.Group("AREG requires", needs.toList())))
        .filter(group -> !group.choices().isEmpty())
        .toList();
  }

  private List<Choice> traitsIn(TraitWording.Group group) {
    return results.countsBy(Filter.TRAIT).entrySet().stream()
        .filter(it -> group.holds(it.getKey()))
        .limit(8)
        .map(it -> toggle("trait", it.getKey(), TraitWording.traitName(it.getKey()), it.getValue()))
        .toList();
  }

  private Choice oneOf(String name, String value, String label, @Nullable Long count) {
    return new Choice(label, url.with(name, value).href(), url.first(name).equals(value), count);
  }

  private Choice toggle(String name, String value, String label, @Nullable Long count) {
    return new Choice(label, url.toggled(name, value).href(), url.all(name).contains(value), count);
  }
}
