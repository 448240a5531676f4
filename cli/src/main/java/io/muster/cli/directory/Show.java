package io.muster.cli.directory;

import io.muster.api.directory.ListingDetail;
import io.muster.cards.Card;
import io.muster.cards.CardReader;
import io.muster.cards.CardReading;
import io.muster.cards.Traits;
import io.muster.cli.Session;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import io.muster.signatures.VerdictText;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "show",
    header = "Show a listing.",
    footer = {
      "  muster show agent.example.com",
      "  muster show agent.example.com --card > card.json"
    })
public final class Show implements Runnable {
  private final Session session;

  @Mixin final ListingArgument listing = new ListingArgument();

  @Option(names = "--card", description = "Print only the card, as it was served.")
  boolean cardOnly;

  public Show(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var directory = session.client().directory();
    var id = listing.idIn(directory);
    if (cardOnly) {
      session.output().document(directory.card(id));
      return;
    }
    var detail = directory.listing(id);
    session.output().answer(detail, () -> describe(detail, CardReader.read(directory.card(id))));
  }

  private void describe(ListingDetail detail, CardReading reading) {
    var output = session.output();
    var summary = detail.summary();
    output.line(summary.name());
    output.line("");
    output.line("Seen by Muster");
    output.table(
        new Table()
            .fact("  Id", summary.id().toString())
            .fact("  Card", summary.cardUrl())
            .fact(
                "  Status",
                Output.word(summary.status()) + ", checked " + Output.time(detail.checkedAt()))
            .fact("  Moved to", detail.movedTo())
            .fact("  Version", detail.version() + ", since " + Output.time(summary.updatedAt()))
            .fact("  Signature", VerdictText.explain(detail.signature()))
            .fact("  Unsigned", String.join(" ", detail.signature().unsignedPaths())));
    output.line("");
    output.line("Declared by the publisher");
    var declared = new Table().fact("  Description", summary.description());
    declared.fact(
        "  Traits",
        summary.traits().stream()
            .filter(trait -> !trait.equals(Traits.SIGNED))
            .collect(Collectors.joining(" ")));
    if (reading instanceof CardReading.Accepted accepted) {
      add(accepted.card(), declared);
    }
    for (var claim : detail.registrations()) {
      declared.fact(
          "  ERC-8004",
          claim.agentId() + " in " + claim.agentRegistry() + " (not checked on the chain)");
    }
    output.table(declared);
    if (!detail.problems().isEmpty()) {
      output.line("");
      Problems.describe(detail.problems(), output);
    }
  }

  private static void add(Card card, Table table) {
    table.fact("  Provider", card.provider());
    for (var endpoint : card.endpoints()) {
      table.fact(
          "  Endpoint",
          "%s (%s, A2A %s)"
              .formatted(endpoint.url(), endpoint.transport(), endpoint.protocolVersion()));
    }
    for (var scheme : card.authSchemes()) {
      table.fact(
          "  Auth",
          (scheme.name() + ": " + scheme.kind() + " " + scheme.detail()).strip()
              + (scheme.required() ? " (required)" : ""));
    }
    for (var skill : card.skills()) {
      table.fact(
          "  Skill",
          skill.name()
              + (skill.description().isEmpty() ? "" : ": " + Table.cut(skill.description(), 100)));
    }
  }
}
