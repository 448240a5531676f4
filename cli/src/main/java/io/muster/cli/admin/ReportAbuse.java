package io.muster.cli.admin;

import io.muster.api.admin.Report;
import io.muster.cli.Session;
import io.muster.client.RefusedException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    header = "Report a listing or an AREG agent to the registry's admins.",
    footer = "  muster report 0f8fad5b-d9cb-469f-a165-70867728950e --reason 'asks for passwords'")
public final class ReportAbuse implements Runnable {
  private final Session session;

  @Parameters(paramLabel = "ID", description = "The listing's id, or the agent's.")
  UUID id = new UUID(0, 0);

  @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "What is wrong.")
  String reason = "";

  @Option(names = "--contact", paramLabel = "TEXT", description = "How the admins can reach you.")
  @Nullable String contact;

  public ReportAbuse(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var report = file();
    session
        .output()
        .answer(report, () -> session.output().line("Filed report " + report.id() + "."));
  }

  private Report file() {
    var server = session.client().admin();
    try {
      return server.report(new Report.Request(id, null, reason, contact));
    } catch (RefusedException refusal) {
      if (refusal.status() != 404) {
        throw refusal;
      }
      return server.report(new Report.Request(null, id, reason, contact));
    }
  }
}
