package io.muster.cli.terminal;

import java.util.regex.Pattern;

/** Keeps a stranger's text from moving the cursor, changing the terminal or reordering a line. */
public final class Printable {
  private static final String UNSAFE_IN_JSON =
      "\\x7F-\\x9F\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069";
  private static final Pattern IN_JSON = Pattern.compile("[" + UNSAFE_IN_JSON + "]");
  private static final Pattern IN_TEXT = Pattern.compile("[\\x00-\\x1F" + UNSAFE_IN_JSON + "]");
  private static final Pattern LINE_BREAKS = Pattern.compile("[\\t\\r\\n]+");

  private Printable() {}

  /** One line, with each control character replaced. */
  public static String line(String text) {
    return IN_TEXT.matcher(LINE_BREAKS.matcher(text).replaceAll(" ")).replaceAll("\uFFFD");
  }

  /** The same JSON, escaping the controls that JSON allows in a string. */
  public static String json(String json) {
    return IN_JSON
        .matcher(json)
        .replaceAll(unsafe -> "\\\\u%04x".formatted((int) unsafe.group().charAt(0)));
  }
}
