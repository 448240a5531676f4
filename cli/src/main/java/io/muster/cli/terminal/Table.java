package io.muster.cli.terminal;

import io.muster.cards.SafeText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aligned columns. The last is never padded or cut, so it is the place for long text. */
public final class Table {
  private static final int MAX_PADDING = 60;

  private final List<List<String>> rows = new ArrayList<>();

  public Table row(String... cells) {
    rows.add(Arrays.stream(cells).map(Printable::line).toList());
    return this;
  }

  /** A labelled value, left out when there is none. */
  public Table fact(String label, @Nullable String value) {
    return value == null || value.isEmpty() ? this : row(label, value);
  }

  /** Text cut to fit a column. */
  public static String cut(String text, int length) {
    return SafeText.of(text, length);
  }

  List<String> lines() {
    var widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (var row : rows) {
      for (int i = 0; i < row.size() - 1; i++) {
        widths[i] = Math.max(widths[i], Math.min(width(row.get(i)), MAX_PADDING));
      }
    }
    return rows.stream().map(row -> line(row, widths)).toList();
  }

  private static String line(List<String> row, int[] widths) {
    var line = new StringBuilder();
    for (int i = 0; i < row.size(); i++) {
      line.append(row.get(i)).repeat(' ', Math.max(0, widths[i] - width(row.get(i))) + 2);
    }
    return line.toString().stripTrailing();
  }

  private static int width(String text) {
    return text.codePoints().map(Table::columns).sum();
  }

  private static int columns(int point) {
    return switch (Character.UnicodeScript.of(point)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
      case INHERITED -> 0;
      default -> Character.isEmojiPresentation(point) ? 2 : 1;
    };
  }
}
