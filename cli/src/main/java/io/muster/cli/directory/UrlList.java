package io.muster.cli.directory;

import io.muster.api.directory.Submission;
import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.ProblemCode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The distinct card URLs that were asked for, and a failed submission for each that is not one. */
final class UrlList {
  private static final Pattern PADDING =
      Pattern.compile("^[\\h\\uFEFF\\u200B]++|(?<![\\h\\u200B])[\\h\\u200B]++$");
  private static final Pattern SEVERAL_COLUMNS = Pattern.compile("[\\h,;\"|]");
  private static final Pattern ONE_WORD = Pattern.compile("[^./:]*");

  private final Set<String> urls = new LinkedHashSet<>();
  private final List<Submission> rejected = new ArrayList<>();

  void add(String typed) {
    add(typed, "");
  }

  /**
   * One URL a line. A heading or a second column is refused, or it would pass for part of a URL.
   */
  void addLines(String text) {
    int number = 0;
    for (var raw : text.lines().toList()) {
      var place = "Line " + ++number + ": ";
      var line = PADDING.matcher(raw).replaceAll("");
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (SEVERAL_COLUMNS.matcher(line).find() || ONE_WORD.matcher(line).matches()) {
        reject(line, place + "Give one URL a line, with no heading, quotes or other columns.");
      } else {
        add(line, place);
      }
    }
  }

  List<String> urls() {
    return List.copyOf(urls);
  }

  List<Submission> rejected() {
    return List.copyOf(rejected);
  }

  private void add(String typed, String place) {
    try {
      urls.add(CardUrl.parse(typed).toString());
    } catch (InvalidUrlException e) {
      reject(typed, place + e.problem().message());
    }
  }

  private void reject(String typed, String message) {
    var problem = ProblemCode.URL_INVALID.saying(message);
    rejected.add(new Submission(typed, Submission.State.FAILED, null, List.of(problem)));
  }
}
