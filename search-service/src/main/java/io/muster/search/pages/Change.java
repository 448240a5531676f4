package io.muster.search.pages;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.Difference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A difference between two cards, as text. What is absent is empty. */
public record Change(String path, String kind, String concern, String before, String after) {
  private static final int LONGEST_VALUE = 2_000;

  static List<Change> of(List<Difference> differences) {
    return differences.stream().map(Change::of).toList();
  }

  private static Change of(Difference difference) {
    var concern = difference.concern();
    return new Change(
        difference.path(),
        Wording.word(difference.kind()),
        concern == null ? "" : Wording.headline(concern),
        difference.kind() == Difference.Kind.ADDED ? "" : text(difference.before()),
        difference.kind() == Difference.Kind.REMOVED ? "" : text(difference.after()));
  }

  private static String text(@Nullable JsonNode value) {
    return value == null ? "null" : Wording.cut(value.toPrettyString(), LONGEST_VALUE);
  }
}
