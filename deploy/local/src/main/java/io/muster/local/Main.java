package io.muster.local;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The commands that run Muster on one machine. */
@Command(
    name = "muster",
    subcommands = {UpCommand.class, TokenCommand.class})
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] arguments) {
    var commands = new CommandLine(new Main()).setExpandAtFiles(false);
    commands.setParameterExceptionHandler(
        (problem, _) -> explain(problem.getMessage() + " (see --help)", 2));
    commands.setExecutionExceptionHandler((problem, _, _) ->
        switch (problem) {
          case AccessDeniedException e -> explain("No permission to use " + e.getFile(), 1);
          case FileAlreadyExistsException e -> explain(e.getFile() + " is not a folder.", 1);
          case IOException e -> explain(String.valueOf(e.getMessage()), 1);
          default -> throw problem;
        });
    System.exit(commands.execute(arguments));
  }

  private static int explain(String message, int status) {
    System.err.println("muster: " + message);
    return status;
  }
}
