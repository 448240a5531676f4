package io.muster.search.query;

import io.muster.api.directory.ListingStatus;
import io.muster.search.index.Filter;
import io.muster.web.ApiException;
import io.muster.web.Query;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a search from a query string. Each route first refuses the names that it does not take. */
public final class SearchParameters {
  private SearchParameters() {}

  public static SearchBuilder apply(Query query, SearchBuilder search) {
    var match = choice(query, "match", Match.values()).orElse(Match.ALL);
    query.optional("q").ifPresent(text -> search.text(text, match));
    listed(query, "trait").forEach(search::trait);
    filled(query, "skill").forEach(skill -> search.with(Filter.SKILL, skill));
    filled(query, "tag").forEach(tag -> search.with(Filter.SKILL, tag));
    listed(query, "capability").forEach(needed -> search.with(Filter.CAPABILITY, needed));
    single(query, "host").ifPresent(search::host);
    single(query, "card").ifPresent(search::card);
    var statuses =
        listed(query, "status")
            .map(typed -> named("status", typed, ListingStatus.values()))
            .toList();
    if (!statuses.isEmpty()) {
      search.statuses(statuses);
    }
    choice(query, "sort", Order.values()).ifPresent(search::order);
    single(query, "cursor").ifPresent(search::after);
    return search.limit(query.positive("limit", SearchBuilder.DEFAULT_LIMIT));
  }

  public static <E extends Enum<E>> Optional<E> choice(Query query, String name, E[] options) {
    return single(query, name).map(typed -> named(name, typed, options));
  }

  /** The values of a parameter that may be repeated or comma-separated. */
  public static Stream<String> listed(Query query, String name) {
    return filled(query, name)
        .flatMap(values -> Arrays.stream(values.split(",", -1)))
        .filter(value -> !value.isBlank());
  }

  // A form sends its empty fields too.
  private static Stream<String> filled(Query query, String name) {
    return query.all(name).stream().filter(value -> !value.isBlank());
  }

  private static Optional<String> single(Query query, String name) {
    return query.optional(name).filter(value -> !value.isBlank());
  }

  private static <E extends Enum<E>> E named(String parameter, String typed, E[] options) {
    for (var option : options) {
      if (option.name().equalsIgnoreCase(typed.strip())) {
        return option;
      }
    }
    List<String> names =
        Arrays.stream(options).map(o -> o.name().toLowerCase(Locale.ROOT)).toList();
    throw ApiException.badParameter(parameter, "must be one of " + String.join(", ", names));
  }
}
