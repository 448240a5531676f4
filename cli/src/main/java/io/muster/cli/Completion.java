package io.muster.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    header = "Print a completion script for bash and zsh.",
    footer = "  source <(muster completion)")
final class Completion implements Runnable {
  private final Session session;

  @Spec CommandSpec spec = CommandSpec.create();

  Completion(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    session.environment().out().println(AutoComplete.bash("muster", spec.root().commandLine()));
  }
}
