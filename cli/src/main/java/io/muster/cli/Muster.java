package io.muster.cli;

import io.muster.cli.admin.Admin;
import io.muster.cli.admin.ReportAbuse;
import io.muster.cli.claims.Accounts;
import io.muster.cli.claims.Delist;
import io.muster.cli.claims.Prove;
import io.muster.cli.directory.Check;
import io.muster.cli.directory.History;
import io.muster.cli.directory.Search;
import io.muster.cli.directory.Show;
import io.muster.cli.directory.Submit;
import io.muster.cli.entries.Publish;
import io.muster.cli.entries.Resolve;
import io.muster.cli.entries.Yank;
import io.muster.cli.login.Login;
import io.muster.cli.signing.Keygen;
import io.muster.cli.signing.Sign;
import io.muster.cli.signing.Verify;
import io.muster.cli.terminal.Environment;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.Ids;
import io.muster.cli.terminal.Printable;
import io.muster.client.RefusedException;
import io.muster.client.UnreachableException;
import java.net.ConnectException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import javax.net.ssl.SSLException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. To add a command, add its constructor to {@link #COMMANDS}. */
@Command(
    name = "muster",
    description = "Checks, signs, publishes and finds agents.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nFrom a card to a listing:",
      "  muster keygen",
      "  muster sign agent-card.json --jku https://agent.example.com/.well-known/jwks.json",
      "  muster check agent.example.com",
      "  muster submit agent.example.com",
      "%nCommands exit with 0 on success, 1 on a negative answer and 2 on bad usage.",
      "See muster COMMAND --help for more."
    })
public final class Muster {
  private static final List<Function<Session, Object>> COMMANDS =
      List.of(
          Check::new,
          Submit::new,
          Search::new,
          Show::new,
          History::new,
          Keygen::new,
          Sign::new,
          Verify::new,
          Publish::new,
          Resolve::new,
          Yank::new,
          Login::new,
          Prove::new,
          Delist::new,
          Accounts::new,
          ReportAbuse::new,
          Admin::new,
          Completion::new);

  @Mixin final CommonOptions options = new CommonOptions();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Print the version.")
  boolean version;

  private Muster() {}

  public static void main(String[] arguments) {
    System.exit(run(Environment.ofThisProcess(), arguments));
  }

  /** Returns the exit status. */
  public static int run(Environment environment, String... arguments) {
    var muster = new Muster();
    try (var session = new Session(environment, muster.options)) {
      return commandLine(muster, session).execute(arguments);
    }
  }

  private static CommandLine commandLine(Muster muster, Session session) {
    var environment = session.environment();
    var commandLine = new CommandLine(muster);
    COMMANDS.forEach(command -> commandLine.addSubcommand(command.apply(session)));

    var release = Muster.class.getPackage().getImplementationVersion();
    commandLine.getCommandSpec().version("muster " + Objects.toString(release, "(unpackaged)"));
    commandLine.getSubcommands().values().forEach(Muster::tidyHelp);
    return commandLine
        .registerConverter(
            UUID.class,
            text ->
                Ids.parse(text).orElseThrow(() -> new TypeConversionException("it is not a UUID")))
        .setExpandAtFiles(false)
        .setInterpolateVariables(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setOut(environment.outWriter())
        .setErr(environment.errWriter())
        .setParameterExceptionHandler((mistake, _) -> explain(mistake))
        .setExecutionExceptionHandler(
            (fault, _, _) -> session.output().fail(failure(fault, session)));
  }

  private static void tidyHelp(CommandLine command) {
    command
        .getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .footerHeading("%nExamples:%n");
  }

  private static int explain(ParameterException mistake) {
    var command = mistake.getCommandLine();
    var err = command.getErr();
    err.println("muster: " + Printable.line(String.valueOf(mistake.getMessage())));
    UnmatchedArgumentException.printSuggestions(mistake, err);
    err.println("See " + command.getCommandSpec().qualifiedName() + " --help.");
    return Failure.USAGE;
  }

  private static Failure failure(Exception fault, Session session) {
    var message = String.valueOf(fault.getMessage());
    return switch (fault) {
      case Failure failure -> failure;
      case RefusedException refusal when refusal.status() == 401 ->
          Failure.negative(refusal.code(), message + " Run muster login, or set MUSTER_TOKEN.");
      case RefusedException refusal when refusal.status() == 400 -> Failure.usage(message);
      case RefusedException refusal -> Failure.negative(refusal.code(), message);
      case UnreachableException _ ->
          Failure.negative(
              "server_unreachable",
              switch (fault.getCause()) {
                case ConnectException _ ->
                    "Cannot connect to "
                        + session.server()
                        + ". Start it, or name another with --server or MUSTER_SERVER.";
                case SSLException _ -> message + ". See --trust-ca.";
                case null, default -> message + ".";
              });
      default -> Failure.negative("unexpected", "Could not finish: " + fault);
    };
  }
}
