package io.muster.cli.directory;

import io.muster.api.directory.Submission;
import io.muster.api.directory.Submission.State;
import io.muster.cards.Problem;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "submit",
    header = "Ask for cards to be listed, and wait for the answers.",
    description = "%nSubmitting again refreshes a listing. Exits with 1 unless all are listed.%n",
    footer = {"  muster submit agent.example.com", "  muster submit --file urls.txt --json"})
public final class Submit implements Callable<Integer> {
  private final Session session;

  @Parameters(paramLabel = "URL", description = "A card's URL, or just its host.")
  List<String> typed = new ArrayList<>();

  @Option(
      names = {"-f", "--file"},
      paramLabel = "FILE",
      description = "One URL a line; # starts a comment line. Use - for standard input.")
  List<Path> files = new ArrayList<>();

  @Option(names = "--no-wait", description = "Return once the server has taken the submissions.")
  boolean noWait;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Stop waiting after this long without any answer. Default: 120.")
  int timeout = 120;

  record Report(List<Submission> submissions) {}

  public Submit(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    if (timeout < 1) {
      throw Failure.usage("--timeout must be at least 1.");
    }
    var list = urlList();
    var batch = new Batch(session, Duration.ofSeconds(timeout));
    var taken = batch.submit(list.urls());
    var results = new ArrayList<>(noWait ? taken : batch.await(taken));
    results.addAll(list.rejected());
    session.output().answer(new Report(results), () -> describe(results));
    return Failure.unless(
        results.stream()
            .map(Submission::state)
            .allMatch(state -> state == State.LISTED || (noWait && state == State.PENDING)));
  }

  private UrlList urlList() {
    var list = new UrlList();
    for (var url : typed) {
      if (url.matches("[^:\\x00]+") && session.files().isFile(Path.of(url))) {
        throw Failure.usage(url + " is a file. Give a served card's URL, or a list with --file.");
      }
      list.add(url);
    }
    files.forEach(file -> list.addLines(session.files().text(file)));
    if (list.urls().isEmpty() && list.rejected().isEmpty()) {
      throw Failure.usage("Give at least one URL, or a file of them with --file.");
    }
    return list;
  }

  private void describe(List<Submission> results) {
    var table = new Table().row("STATE", "URL", "LISTING OR CAUSE");
    for (var result : results) {
      table.row(Output.word(result.state()), result.url(), outcome(result));
    }
    session.output().table(table);
    session.output().line("");
    session.output().line(summary(results));
  }

  private static String outcome(Submission result) {
    var errors =
        result.problems().stream()
            .filter(found -> found.severity() == Problem.Severity.ERROR)
            .toList();
    if (!errors.isEmpty()) {
      return errors.stream()
          .map(error -> (error.code() + " " + error.path()).strip() + ": " + error.message())
          .collect(Collectors.joining(" "));
    }
    int warnings = result.problems().size();
    return (result.listing() == null ? "" : result.listing().id().toString())
        + (warnings == 0 ? "" : " (" + Output.count(warnings, "warning") + "; see muster check)");
  }

  private static String summary(List<Submission> results) {
    var counts =
        results.stream().collect(Collectors.groupingBy(Submission::state, Collectors.counting()));
    return Arrays.stream(State.values())
        .filter(counts::containsKey)
        .map(state -> counts.get(state) + " " + Output.word(state))
        .collect(Collectors.joining(", ", "", "."));
  }
}
