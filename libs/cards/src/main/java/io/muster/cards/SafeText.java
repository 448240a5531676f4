package io.muster.cards;

import java.util.Locale;
import java.util.function.IntPredicate;

/** Makes a publisher's text fit for PostgreSQL and UTF-8, which JSON escapes need not be. */
public final class SafeText {
  private static final int REPLACEMENT = 0xFFFD;
  private static final int MAX_POINTER_LENGTH = 512;

  private SafeText() {}

  /** Replaces each NUL and lone surrogate with U+FFFD. */
  public static String of(String text) {
    return text.indexOf(0) < 0 && isWellFormed(text)
        ? text
        : replacing(text, point -> point == 0 || isSurrogate(point));
  }

  /** The same, cut to at most {@code maxLength} chars, with an ellipsis where it was cut. */
  public static String of(String text, int maxLength) {
    if (text.length() <= maxLength) {
      return of(text);
    }
    int end = maxLength - (Character.isHighSurrogate(text.charAt(maxLength - 2)) ? 2 : 1);
    return of(text.substring(0, end)) + "…";
  }

  /** Extends a JSON Pointer, cut short so that a huge key cannot multiply in a report. */
  public static String pointer(String parent, String token) {
    var escaped = of(token, MAX_POINTER_LENGTH).replace("~", "~0").replace("/", "~1");
    return of(parent + "/" + escaped, MAX_POINTER_LENGTH);
  }

  /** Whether the text has no lone surrogate. */
  public static boolean isWellFormed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return text.codePoints().noneMatch(SafeText::isSurrogate);
      }
    }
    return true;
  }

  static String wellFormed(String text) {
    return isWellFormed(text) ? text : replacing(text, SafeText::isSurrogate);
  }

  /** The letters and digits alone, in lower case, for comparing names however they are spelt. */
  static String folded(String text) {
    var out = new StringBuilder(text.length());
    text.codePoints().filter(Character::isLetterOrDigit).forEach(out::appendCodePoint);
    return out.toString().toLowerCase(Locale.ROOT);
  }

  private static String replacing(String text, IntPredicate unfit) {
    var out = new StringBuilder(text.length());
    text.codePoints()
        .forEach(point -> out.appendCodePoint(unfit.test(point) ? REPLACEMENT : point));
    return out.toString();
  }

  private static boolean isSurrogate(int point) {
    return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
  }
}
