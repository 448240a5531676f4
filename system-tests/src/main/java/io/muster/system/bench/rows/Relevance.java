package io.muster.system.bench.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.muster.api.directory.Submission;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Row;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * NDCG@10 of text search over real cards. The grades are model-labelled, from each card's name and
 * description: 2 for an agent that does what the query asks, 1 for one that partly does.
 */
public final class Relevance implements Row {
  private static final int DEPTH = 10;
  private static final double TARGET = 0.8;

  @Override
  public String name() {
    return "relevance";
  }

  @Override
  public void run(Bench bench) throws IOException {
    var shared = System.getProperty("muster.shared", "../shared");
    var cards = Checkout.ROOT.resolve(shared).resolve("data/cards").normalize();
    if (!Files.isDirectory(cards)) {
      System.out.println("NDCG@10 is skipped: it needs the real cards in " + cards);
      return;
    }
    // A stack of its own, since generated cards would change how rare each word is.
    try (var stack = new Stack().start()) {
      var admin = stack.admin();
      var fileByUrl = list(stack, cards);
      var queries = gradesByQuery();
      for (var match : List.of("all", "any")) {
        double sum = 0;
        for (var query : queries.entrySet()) {
          var page =
              admin.search(
                  "limit=" + DEPTH + "&match=" + match + "&q=" + Caller.encode(query.getKey()));
          var files = page.agents().stream().map(it -> requireNonNull(fileByUrl.get(it.cardUrl())));
          sum += ndcg(files.toList(), query.getValue());
        }
        var work = "NDCG@10, " + queries.size() + " queries, match=" + match;
        bench.report().atLeast(work, sum / queries.size(), TARGET, "");
      }
    }
  }

  static double ndcg(List<String> ranked, Map<String, Integer> grades) {
    var found = ranked.stream().map(file -> grades.getOrDefault(file, 0)).toList();
    return gain(found) / gain(grades.values().stream().sorted(Comparator.reverseOrder()).toList());
  }

  private static double gain(List<Integer> grades) {
    return IntStream.range(0, Math.min(DEPTH, grades.size()))
        .mapToDouble(i -> (Math.pow(2, grades.get(i)) - 1) * Math.log(2) / Math.log(i + 2))
        .sum();
  }

  private static Map<String, String> list(Stack stack, Path cards) throws IOException {
    var admin = stack.admin();
    var fileByUrl = new HashMap<String, String>();
    try (var files = Files.newDirectoryStream(cards)) {
      for (var file : files) {
        var url = stack.web().site("real").serveCard(Files.readAllBytes(file)).cardUrl();
        admin.submit(url);
        fileByUrl.put(url, file.getFileName().toString());
      }
    }
    for (var url : fileByUrl.keySet()) {
      if (admin.awaitSubmission(url).state() == Submission.State.LISTED) {
        admin.awaitIndexed(url);
      }
    }
    return fileByUrl;
  }

  private static Map<String, Map<String, Integer>> gradesByQuery() throws IOException {
    var queries = new HashMap<String, Map<String, Integer>>();
    try (var table =
        requireNonNull(Relevance.class.getResourceAsStream("model-labelled-queries.tsv"))) {
      for (var line : new String(table.readAllBytes(), UTF_8).lines().skip(1).toList()) {
        var cells = line.split("\t", -1);
        queries
            .computeIfAbsent(cells[0], _ -> new HashMap<>())
            .put(cells[2], Integer.valueOf(cells[1]));
      }
    }
    return queries;
  }
}
