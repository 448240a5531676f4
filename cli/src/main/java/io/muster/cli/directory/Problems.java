package io.muster.cli.directory;

import io.muster.cards.Problem;
import io.muster.cli.terminal.Output;
import java.util.List;

/** Shows problems as a compiler would: what and where, and then how to fix it. */
final class Problems {
  private Problems() {}

  static void describe(List<Problem> problems, Output output) {
    for (var problem : problems) {
      var place = problem.path().isEmpty() ? "" : " at " + problem.path();
      output.line(Output.word(problem.severity()) + ": " + problem.code() + place);
      output.line("  " + problem.message());
    }
    if (!problems.isEmpty()) {
      output.line("");
    }
  }
}
