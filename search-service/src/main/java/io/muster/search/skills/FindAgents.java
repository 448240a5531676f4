package io.muster.search.skills;

import io.muster.a2a.Answer;
import io.muster.a2a.Arguments;
import io.muster.a2a.RpcException;
import io.muster.search.api.PageJson;
import io.muster.search.index.Filter;
import io.muster.search.index.Kind;
import io.muster.search.query.Catalog;
import io.muster.search.query.Match;
import io.muster.search.query.Results;
import io.muster.search.query.Search;
import io.muster.search.query.SearchBuilder;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.CompletionStage;

/** The skill {@code find_agents}. It needs only the index. */
@Singleton
class FindAgents {
  private static final int DEFAULT_LIMIT = 10;
  private static final int WHOLE_HIT_BYTES = 2048;

  private final Catalog catalog;

  FindAgents(Catalog catalog) {
    this.catalog = catalog;
  }

  CompletionStage<Answer> run(Arguments arguments) {
    return catalog.search(search(arguments)).map(FindAgents::answer).subscribeAsCompletionStage();
  }

  private static Search search(Arguments arguments) {
    var search =
        new SearchBuilder(chooses(arguments, "source", "cards", "areg") ? Kind.AREG : Kind.LISTING);
    var query = arguments.optionalText("query").orElse("");
    // Models write sentences, and no card has every word of one.
    search.text("query", query, chooses(arguments, "match", "any", "all") ? Match.ALL : Match.ANY);
    arguments.optionalText("tag").ifPresent(tag -> search.with(Filter.SKILL, tag));
    arguments.texts("traits").stream().distinct().forEach(search::trait);
    arguments.optionalText("cursor").ifPresent(search::after);
    return search
        .facets(arguments.flag("facets") ? Set.of(Filter.TRAIT) : Set.of())
        .limit(arguments.positive("limit", DEFAULT_LIMIT))
        .build();
  }

  private static boolean chooses(Arguments arguments, String name, String usual, String other) {
    var choice = arguments.optionalText(name).orElse(usual);
    if (!choice.equalsIgnoreCase(usual) && !choice.equalsIgnoreCase(other)) {
      throw RpcException.invalidParams(
          "The argument '" + name + "' must be " + usual + " or " + other + ".");
    }
    return choice.equalsIgnoreCase(other);
  }

  private static Answer answer(Results results) {
    var hits =
        results.hits().stream()
            .map(hit ->
                new Results.Hit(
                    hit.kind(), Untrusted.cleaned(hit.json(), WHOLE_HIT_BYTES), hit.relevance()))
            .toList();
    var page =
        new Results(
            hits, results.total(), results.earlier(), results.nextCursor(), results.facets());
    return Untrusted.answer(summary(results), PageJson.of(page));
  }

  private static String summary(Results results) {
    if (results.total() == 0) {
      return "No agent matches.";
    }
    var count = results.total() == 1 ? "1 agent matches." : results.total() + " agents match.";
    return results.nextCursor() == null
        ? count
        : count
            + " This page has "
            + results.hits().size()
            + "; pass next_cursor as cursor for more.";
  }
}
