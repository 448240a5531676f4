package io.muster.search.ard;

import io.muster.cards.SafeText;
import io.muster.cards.Traits;
import io.muster.search.ard.ArdRequests.ArdQuery;
import io.muster.search.index.ArdEntry;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.index.Rendering;
import io.muster.search.query.Match;
import io.muster.search.query.SearchBuilder;
import io.muster.web.ApiException;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts ARD's queries to the index. */
final class EntrySearch {
  private static final int MOST_VALUES = 100;
  private static final Map<String, Filter> FIELDS =
      Map.of(
          "type", Filter.KIND,
          "tags", Filter.SKILL,
          "capabilities", Filter.SKILL,
          "publisher", Filter.HOST,
          "publisherId", Filter.HOST,
          "displayName", Filter.DISPLAY_NAME,
          "url", Filter.CARD,
          "metadata.traits", Filter.TRAIT,
          "metadata.status", Filter.STATUS);

  private EntrySearch() {}

  static SearchBuilder ofAll() {
    return new SearchBuilder(Kind.LISTING).rendering(Rendering.ARD);
  }

  /** The text is a sentence, so an entry needs only one of its words. */
  static SearchBuilder of(@Nullable ArdQuery query) {
    var search = ofAll();
    if (query != null && query.text() != null) {
      search.text("query.text", query.text(), Match.ANY);
    }
    if (query != null && query.filter() != null) {
      query
          .filter()
          .forEach((field, values) -> {
            var present =
                ArdRequests.required(values, "query.filter").stream()
                    .<String>map(value -> ArdRequests.required(value, "query.filter"));
            narrow(search, field, present.toList());
          });
    }
    return search;
  }

  /** ARD section 7.1: a match has any one of the values. */
  static void narrow(SearchBuilder search, String field, List<String> values) {
    if (values.size() > MOST_VALUES) {
      throw ApiException.badParameter(
          "filter", "may have " + MOST_VALUES + " values for a field at most");
    }
    var filter = filterOf(field);
    search.anyOf(
        filter,
        switch (filter) {
          case KIND ->
              values.stream()
                  .filter(ArdEntry.CARD_TYPE::equalsIgnoreCase)
                  .map(_ -> Kind.LISTING.code())
                  .toList();
          case TRAIT -> values.stream().map(Traits::normalise).toList();
          default -> values.stream().map(SafeText::of).toList();
        });
  }

  static Filter facetOf(String field) {
    var filter = FIELDS.get(field);
    if (filter == null || !filter.isFacet()) {
      throw ApiException.badParameter("field", "must be type, metadata.traits or metadata.status");
    }
    return filter;
  }

  private static Filter filterOf(String field) {
    var filter = FIELDS.get(field);
    if (filter == null) {
      throw ApiException.badParameter(
          "filter",
          "has the unsupported field '%s'. It takes %s"
              .formatted(
                  SafeText.of(field, 100), String.join(", ", new TreeSet<>(FIELDS.keySet()))));
    }
    return filter;
  }
}
