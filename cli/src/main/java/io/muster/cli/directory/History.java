package io.muster.cli.directory;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.directory.ListingVersionDetail;
import io.muster.api.directory.ListingVersions;
import io.muster.cli.Session;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "history",
    header = "List a card's versions, or show what changed in one.",
    footer = {"  muster history agent.example.com", "  muster history agent.example.com 3"})
public final class History implements Runnable {
  private static final int VALUE_LENGTH = 200;

  private final Session session;

  @Mixin final ListingArgument listing = new ListingArgument();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "VERSION",
      description = "The version whose differences to show.")
  @Nullable Integer number;

  public History(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var directory = session.client().directory();
    var id = listing.idIn(directory);
    if (number == null) {
      var versions = directory.versions(id);
      session.output().answer(versions, () -> describe(versions));
    } else {
      var version = directory.version(id, number);
      session.output().answer(version, () -> describe(version));
    }
  }

  private void describe(ListingVersions history) {
    var table = new Table().row("VERSION", "SEEN", "SIGNATURE", "MATTERS TO CALLERS");
    for (var version : history.versions()) {
      table.row(
          Integer.toString(version.version()),
          Output.time(version.seenAt()),
          Output.word(version.signature().result()),
          version.concerns().stream().map(Output::word).collect(Collectors.joining(", ")));
    }
    session.output().table(table);
  }

  private void describe(ListingVersionDetail version) {
    var output = session.output();
    output.line(
        "Version "
            + version.summary().version()
            + ", seen "
            + Output.time(version.summary().seenAt()));
    if (version.differences().isEmpty()) {
      output.line("There are no differences from an earlier version to show.");
    }
    for (var difference : version.differences()) {
      var concern = difference.concern();
      output.line("");
      output.line(
          Output.word(difference.kind())
              + " "
              + difference.path()
              + (concern == null ? "" : "  [" + Output.word(concern) + "]"));
      value("  - ", difference.before());
      value("  + ", difference.after());
    }
  }

  private void value(String sign, @Nullable JsonNode value) {
    if (value != null && !value.isNull()) {
      session.output().line(sign + Table.cut(value.toString(), VALUE_LENGTH));
    }
  }
}
