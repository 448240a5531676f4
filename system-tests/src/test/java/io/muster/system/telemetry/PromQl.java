package io.muster.system.telemetry;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the metrics that a PromQL expression reads. */
final class PromQl {
  private static final Pattern NOT_METRICS =
      Pattern.compile(
          "\"[^\"]*\"|\\{[^}]*}|\\[[^]]*]|\\b(by|on)\\s*\\([^)]*\\)|\\b(and|or|unless)\\b");
  private static final Pattern NAME_THAT_IS_NO_CALL = Pattern.compile("\\b[a-z]\\w*+(?!\\s*\\()");

  private PromQl() {}

  static List<String> metricsIn(String expression) {
    var bare = NOT_METRICS.matcher(expression).replaceAll(" ");
    return NAME_THAT_IS_NO_CALL.matcher(bare).results().map(MatchResult::group).toList();
  }
}
