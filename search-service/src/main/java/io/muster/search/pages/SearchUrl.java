package io.muster.search.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.muster.cards.Traits;
import io.muster.search.query.SearchParameters;
import io.muster.web.Query;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The address of a search's first page, and of the searches one click away from it. */
public record SearchUrl(List<Parameter> parameters) {
  static final List<String> NAMES =
      List.of("q", "match", "kind", "trait", "skill", "capability", "host", "status", "sort");

  public record Parameter(String name, String value) {}

  static SearchUrl of(Query query) {
    return new SearchUrl(
        NAMES.stream()
            .flatMap(name -> values(query, name).map(value -> new Parameter(name, value)))
            .distinct()
            .toList());
  }

  private static Stream<String> values(Query query, String name) {
    return switch (name) {
      case "trait" -> SearchParameters.listed(query, name).map(Traits::normalise);
      case "match", "kind", "status", "sort" ->
          SearchParameters.listed(query, name).map(value -> value.strip().toLowerCase(Locale.ROOT));
      default -> query.all(name).stream().filter(value -> !value.isBlank());
    };
  }

  List<String> all(String name) {
    return parameters.stream().filter(it -> it.name.equals(name)).map(Parameter::value).toList();
  }

  /** Empty if it is absent. */
  String first(String name) {
    return all(name).stream().findFirst().orElse("");
  }

  /** An empty value takes the parameter away. */
  SearchUrl with(String name, String value) {
    var without = new SearchUrl(parameters.stream().filter(it -> !it.name.equals(name)).toList());
    return value.isEmpty() ? without : without.toggled(name, value);
  }

  SearchUrl toggled(String name, String value) {
    var changed = new ArrayList<>(parameters);
    if (!changed.remove(new Parameter(name, value))) {
      changed.add(new Parameter(name, value));
      // One order, so that one search has one URL. The cursor, whose index is -1, goes last.
      changed.sort(Comparator.comparing(it -> NAMES.indexOf(it.name), Integer::compareUnsigned));
    }
    return new SearchUrl(changed);
  }

  Query asQuery() {
    return new Query(NAMES.stream().collect(toMap(name -> name, this::all)));
  }

  String href() {
    return parameters.isEmpty()
        ? "/"
        : parameters.stream()
            .map(it -> it.name + "=" + URLEncoder.encode(it.value, UTF_8).replace("%3A", ":"))
            .collect(joining("&", "/?", ""));
  }
}
