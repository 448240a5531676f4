package io.muster.search.query;

import io.muster.api.directory.ListingStatus;
import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.Traits;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.index.Rendering;
import io.muster.search.text.TextQuery;
import io.muster.web.ApiException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a user's values into a {@link Search}, the same way for every interface. A bad value is an
 * {@link ApiException} that names the REST parameter.
 */
public final class SearchBuilder {
  public static final int DEFAULT_LIMIT = 20;
  public static final int LONGEST_TEXT = 256;
  private static final int MOST_HITS = 100;

  private final List<List<String>> required = new ArrayList<>();
  private List<String> scored = List.of();
  private List<ListingStatus> statuses = List.of(ListingStatus.ACTIVE, ListingStatus.STALE);
  private Order order = Order.RELEVANCE;
  private Rendering rendering = Rendering.SUMMARY;
  private @Nullable Instant updatedAfter;
  private Set<Filter> facets = Set.of();
  private int limit = DEFAULT_LIMIT;
  private @Nullable String cursor;
  private String cursorParameter = "cursor";

  /** A search among records of these kinds. */
  public SearchBuilder(Kind... kinds) {
    anyOf(Filter.KIND, Arrays.stream(kinds).map(Kind::code).toList());
  }

  /** Blank text is no text. */
  public SearchBuilder text(String text, Match match) {
    return text("q", text, match);
  }

  /** The same, for an interface whose parameter has another name. */
  public SearchBuilder text(String parameter, String text, Match match) {
    if (text.length() > LONGEST_TEXT) {
      throw ApiException.badParameter(
          parameter, "may have " + LONGEST_TEXT + " characters at most");
    }
    if (!text.isBlank()) {
      var query = match == Match.ALL ? TextQuery.allOf(text) : TextQuery.anyOf(text);
      required.addAll(query.required());
      scored = query.scored();
    }
    return this;
  }

  public SearchBuilder trait(String typed) {
    var trait = Traits.normalise(typed);
    if (!Traits.isKnown(trait)) {
      throw ApiException.badParameter(
          "trait",
          "has the unknown value '"
              + typed
              + "'. Traits look like signed, streaming, auth:oauth2, input:pdf and a2a:1.0");
    }
    return with(Filter.TRAIT, trait);
  }

  public SearchBuilder host(String typed) {
    var url = cardUrl("host", typed).url();
    return with(Filter.HOST, url.hasDefaultPort() ? url.host() : url.host() + ":" + url.port());
  }

  public SearchBuilder card(String typed) {
    return with(Filter.CARD, cardUrl("card", typed).toString());
  }

  public SearchBuilder with(Filter filter, String value) {
    return anyOf(filter, List.of(value));
  }

  /** Any of these, in place of all but {@code gone}. */
  public SearchBuilder statuses(List<ListingStatus> any) {
    statuses = any;
    return this;
  }

  public SearchBuilder updatedAfter(Instant time) {
    updatedAfter = time;
    return this;
  }

  public SearchBuilder rendering(Rendering rendering) {
    this.rendering = rendering;
    return this;
  }

  public SearchBuilder order(Order order) {
    this.order = order;
    return this;
  }

  public SearchBuilder facets(Set<Filter> facets) {
    this.facets = facets;
    return this;
  }

  /** More than a page can hold is served as a full page. */
  public SearchBuilder limit(long hits) {
    limit = Math.clamp(hits, 1, MOST_HITS);
    return this;
  }

  public SearchBuilder after(String cursor) {
    return after("cursor", cursor);
  }

  public SearchBuilder after(String parameter, String cursor) {
    this.cursorParameter = parameter;
    this.cursor = cursor;
    return this;
  }

  public Search build() {
    var groups = new ArrayList<>(required);
    groups.add(statuses.stream().map(status -> Filter.STATUS.term(status.name())).toList());
    var effective = order == Order.RELEVANCE && scored.isEmpty() ? Order.UPDATED : order;
    var ranking = effective == Order.RELEVANCE ? scored : List.<String>of();
    var first =
        new Search(groups, ranking, updatedAfter, effective, rendering, facets, limit, null);
    if (cursor == null) {
      return first;
    }
    var after =
        Cursor.decode(cursor)
            .filter(decoded -> decoded.fingerprint() == first.fingerprint())
            .filter(decoded -> decoded.weights().length == ranking.size())
            .orElseThrow(() ->
                ApiException.badParameter(
                    cursorParameter, "must come from a page of this same search"));
    return new Search(groups, ranking, updatedAfter, effective, rendering, facets, limit, after);
  }

  public SearchBuilder anyOf(Filter filter, List<String> values) {
    required.add(values.stream().map(filter::term).toList());
    return this;
  }

  private static CardUrl cardUrl(String parameter, String typed) {
    try {
      return CardUrl.parse(typed);
    } catch (InvalidUrlException e) {
      throw ApiException.badRequest(
          "invalid_parameter", "The parameter '" + parameter + "' is not valid. " + e.getMessage());
    }
  }
}
