package io.muster.cli.directory;

import io.muster.api.areg.AgentPage;
import io.muster.api.directory.ListingPage;
import io.muster.cards.Traits;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "search",
    header = "Find listed cards, or published AREG agents.",
    description = "%nExits with 1 if nothing matches.%n",
    footer = {
      "  muster search weather forecast --trait streaming --trait signed",
      "  muster search --host agent.example.com --json",
      "  muster search invoices --areg --tag finance"
    })
public final class Search implements Callable<Integer> {
  private static final int NAME_LENGTH = 32;

  private final Session session;

  @Parameters(paramLabel = "WORD", description = "Text to look for.")
  List<String> words = new ArrayList<>();

  @Option(names = "--any", description = "Match any of the words, not all of them.")
  boolean anyWord;

  @Option(
      names = "--trait",
      paramLabel = "TRAIT",
      description = "Such as auth:none. Repeatable; all must hold.")
  List<String> traits = new ArrayList<>();

  @Option(names = "--skill", paramLabel = "SKILL", description = "A skill's id or tag.")
  @Nullable String skill;

  @Option(names = "--host", paramLabel = "HOST", description = "The host that serves the card.")
  @Nullable String host;

  @Option(
      names = "--status",
      paramLabel = "STATUS",
      description = "active, stale or gone. Default: all but gone.")
  @Nullable String status;

  @Option(
      names = "--areg",
      description = "Search AREG agents, at their latest version, instead of cards.")
  boolean areg;

  @Option(names = "--tag", paramLabel = "TAG", description = "With --areg: a tag. Repeatable.")
  List<String> tags = new ArrayList<>();

  @Option(names = "--sort", paramLabel = "ORDER", description = "relevance, name or updated.")
  @Nullable String sort;

  @Option(
      names = "--facets",
      description = "Also count the matches for each trait and other facet.")
  boolean facets;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Results on a page, at most 100. Default: 20.")
  @Nullable Integer limit;

  @Option(names = "--cursor", paramLabel = "CURSOR", description = "Where the last page ended.")
  @Nullable String cursor;

  public Search(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    if (areg) {
      var page = session.client().areg().search(parameters());
      session.output().answer(page, () -> describe(page));
      return Failure.unless(page.total() > 0);
    }
    var page = session.client().directory().search(parameters());
    session.output().answer(page, () -> describe(page));
    return Failure.unless(page.total() > 0);
  }

  private Map<String, List<String>> parameters() {
    var given = new LinkedHashMap<String, List<String>>();
    given.put("q", one(words.isEmpty() ? null : String.join(" ", words)));
    given.put("match", one(anyWord ? "any" : null));
    given.put("trait", traits);
    given.put("skill", one(skill));
    given.put("host", one(host));
    given.put("status", one(status));
    given.put("tag", tags);
    given.put("sort", one(sort));
    given.put("facets", one(facets ? "true" : null));
    given.put("limit", one(limit));
    given.put("cursor", one(cursor));
    return given;
  }

  private void describe(ListingPage page) {
    var table = new Table().row("NAME", "STATUS", "SIGNED", "ID", "CARD");
    for (var listing : page.agents()) {
      table.row(
          Table.cut(listing.name(), NAME_LENGTH),
          Output.word(listing.status()),
          listing.traits().contains(Traits.SIGNED) ? "yes" : "no",
          listing.id().toString(),
          listing.cardUrl());
    }
    describe(table, page.agents().size(), page.total(), page.nextCursor(), page.facets());
  }

  private void describe(AgentPage page) {
    var table = new Table().row("NAME", "VERSION", "SIGNED", "INTEGRITY", "AGENT ID");
    for (var agent : page.agents()) {
      table.row(
          Table.cut(agent.name(), NAME_LENGTH),
          agent.agentVersion(),
          agent.signed() ? "yes" : "no",
          agent.integrity().code(),
          agent.agentId().toString());
    }
    describe(table, page.agents().size(), page.total(), page.nextCursor(), page.facets());
  }

  private void describe(
      Table table,
      int shown,
      long total,
      @Nullable String next,
      @Nullable Map<String, Map<String, Long>> counts) {
    var output = session.output();
    if (total == 0) {
      output.line("Nothing matches. Try --any, or fewer filters.");
      return;
    }
    output.table(table);
    output.line("");
    if (counts != null) {
      var byFacet = new Table();
      counts.forEach((facet, values) -> byFacet.fact(facet, listed(values)));
      output.table(byFacet);
      output.line("");
    }
    output.line(
        shown + " of " + total + "." + (next == null ? "" : " For more, add: --cursor=" + next));
  }

  private static String listed(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> count.getKey() + " (" + count.getValue() + ")")
        .collect(Collectors.joining(", "));
  }

  private static List<String> one(@Nullable Object value) {
    return value == null ? List.of() : List.of(value.toString());
  }
}
