package io.muster.search.text;

import java.util.regex.Pattern;

/** Keeps a publisher from telling a model what a person who reads the same card cannot see. */
public final class VisibleText {
  /**
   * Controls, format and tag characters, private use and variation selectors. Line breaks stay, as
   * do the two joiners and the one selector that ordinary scripts and emoji need.
   */
  private static final Pattern HIDDEN =
      Pattern.compile(
          "[\\p{Cc}\\p{Cf}\\p{Co}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FE00}-\\x{FE0E}\\x{E0000}-\\x{E0FFF}"
              + "&&[^\\t\\n\\r\\x{200C}\\x{200D}]]+");

  private VisibleText() {}

  /** Replaces each run of hidden characters with one U+FFFD. */
  public static String of(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return HIDDEN.matcher(text).replaceAll("\uFFFD");
      }
    }
    return text;
  }
}
