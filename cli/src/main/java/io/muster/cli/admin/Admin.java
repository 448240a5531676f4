package io.muster.cli.admin;

import io.muster.cli.Session;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import io.muster.client.AdminClient;
import java.util.Map;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "admin",
    header = "Moderate and repair. Needs the admin role.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "  muster admin reports",
      "  muster admin block spam.example --reason 'phishing'",
      "  muster admin republish"
    })
public final class Admin {
  private final Session session;

  public Admin(Session session) {
    this.session = session;
  }

  @Command(name = "reports", header = "List the oldest open abuse reports.")
  void reports() {
    var page = server().openReports();
    var table = new Table().row("ID", "ABOUT", "FILED", "REASON");
    for (var report : page.reports()) {
      var about =
          report.listingId() != null
              ? "listing " + report.listingId()
              : "agent " + report.agentId();
      table.row(report.id().toString(), about, Output.time(report.filedAt()), report.reason());
    }
    show(page, table, page.total() + " open.");
  }

  @Command(name = "close-report", header = "Close a report, saying what was done.")
  void closeReport(
      @Parameters(paramLabel = "ID") UUID id,
      @Option(names = "--resolution", required = true, paramLabel = "TEXT") String resolution) {
    say(server().resolveReport(id, resolution), "Closed.");
  }

  @Command(name = "hide", header = "Take a listing out of the directory.")
  void hide(@Parameters(paramLabel = "ID") UUID listing) {
    server().setDelisted(listing, true);
    done("Hidden.");
  }

  @Command(name = "unhide", header = "Undo hide.")
  void unhide(@Parameters(paramLabel = "ID") UUID listing) {
    server().setDelisted(listing, false);
    done("No longer hidden by an admin.");
  }

  @Command(name = "purge", header = "Delete an earlier version of a listing, for good.")
  void purge(
      @Parameters(paramLabel = "ID") UUID listing, @Parameters(paramLabel = "N") int version) {
    server().purge(listing, version);
    done("Purged.");
  }

  @Command(name = "block", header = "Block a host and all hosts under it.")
  void block(
      @Parameters(paramLabel = "HOST") String host,
      @Option(names = "--reason", required = true, paramLabel = "TEXT") String reason) {
    var block = server().block(host, reason);
    say(block, "Blocked " + block.host() + ".");
  }

  @Command(name = "unblock", header = "Undo block.")
  void unblock(@Parameters(paramLabel = "HOST") String host) {
    server().unblock(host);
    done("Unblocked.");
  }

  @Command(name = "blocks", header = "List the blocked hosts.")
  void blocks() {
    var all = server().blockedHosts();
    var table = new Table().row("HOST", "SINCE", "REASON");
    all.hosts()
        .forEach(block -> table.row(block.host(), Output.time(block.blockedAt()), block.reason()));
    show(all, table, all.hosts().size() + " blocked.");
  }

  @Command(name = "dead-letters", header = "List the events that could not be handled.")
  void deadLetters() {
    var waiting = server().deadLetters();
    var table = new Table().row("TOPIC", "AT", "ERROR", "KEY");
    for (var letter : waiting.letters()) {
      table.row(
          letter.topic(), Output.time(letter.at()), letter.error(), String.valueOf(letter.key()));
    }
    show(waiting, table, waiting.total() + " waiting.");
  }

  @Command(name = "replay", header = "Send the dead letters back to their topics.")
  void replay() {
    var replay = server().replayDeadLetters();
    say(replay, "Replayed " + replay.replayed() + " and skipped " + replay.skipped() + ".");
  }

  @Command(name = "republish", header = "Rebuild search from the database.")
  void republish() {
    server().republishCatalog();
    done("Started. Search serves its old index until the new one is whole.");
  }

  @Command(name = "rotate-key", header = "Replace the key that signs Muster's cards and pushes.")
  void rotateKey() {
    server().rotateKey();
    done("Replaced.");
  }

  private AdminClient server() {
    return session.client().admin();
  }

  private void done(String sentence) {
    say(Map.of("done", true), sentence);
  }

  private void say(Object answer, String sentence) {
    session.output().answer(answer, () -> session.output().line(sentence));
  }

  private void show(Object answer, Table table, String count) {
    var output = session.output();
    output.answer(
        answer,
        () -> {
          output.table(table);
          output.line(count);
        });
  }
}
