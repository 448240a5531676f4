package io.muster.cli.entries;

import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "yank",
    header = "Retract a published version, for good.",
    description = "%nThe entry stays on record, and no longer resolves. Needs its owner's token.%n",
    footer = {
      "  muster yank 0f8fad5b-d9cb-469f-a165-70867728950e 1.2.0 --reason 'leaks invoices'",
      "  muster yank 7c9e6679-7425-40de-944b-e07fc1f90ae7 --reason 'published by mistake'"
    })
public final class Yank implements Runnable {
  private final Session session;

  @Parameters(
      index = "0",
      paramLabel = "ID",
      description = "The entry's id or, with a version, the agent's.")
  UUID id = new UUID(0, 0);

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "VERSION",
      description = "The version to yank.")
  @Nullable String version;

  @Option(
      names = "--reason",
      required = true,
      paramLabel = "TEXT",
      description = "Why. Everyone can read it.")
  String reason = "";

  public Yank(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    if (reason.isBlank()) {
      throw Failure.usage("--reason must say why the version is yanked.");
    }
    var registry = session.client().areg();
    var entry =
        registry.yank(version == null ? id : registry.resolve(id, version).registryId(), reason);
    var output = session.output();
    output.answer(
        entry, () -> output.line("Yanked " + entry.agentId() + " " + entry.agentVersion() + "."));
  }
}
