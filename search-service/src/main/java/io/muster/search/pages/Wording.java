package io.muster.search.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.cards.Difference;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.SafeText;
import io.muster.cards.WebUrl;
import io.muster.signatures.Verdict;
import io.muster.signatures.VerdictText;
import io.quarkus.qute.TemplateExtension;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Properties that templates read on plain values, such as {@code {url.href}}. */
@TemplateExtension
public final class Wording {
  private static final int TINTS = 8;
  private static final DateTimeFormatter MOMENT =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  /** A stretch of prose, or of what stood between backticks. */
  public record Span(String text, boolean code) {}

  private Wording() {}

  /** Null unless a publisher's text is an http(s) URL, and so fit to be a link. */
  static @Nullable String href(String url) {
    try {
      return WebUrl.parse(url).toString();
    } catch (InvalidUrlException e) {
      return null;
    }
  }

  static String urlEncoded(String text) {
    return URLEncoder.encode(text, UTF_8);
  }

  static String host(String cardUrl) {
    return WebUrl.parse(cardUrl).host();
  }

  /** Stands in for the publisher's icon, which is never loaded. */
  static String initial(String name) {
    var first = name.codePoints().filter(Character::isLetterOrDigit).findFirst().orElse('?');
    return Character.toString(Character.toUpperCase(first));
  }

  static int tint(String name) {
    return Math.floorMod(name.hashCode(), TINTS);
  }

  static String cut(String text, int length) {
    return SafeText.of(text, length);
  }

  static List<Span> spans(String text) {
    var parts = text.split("`", -1);
    return IntStream.range(0, parts.length).mapToObj(i -> new Span(parts[i], i % 2 == 1)).toList();
  }

  static String grouped(Long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String inWords(Instant time) {
    return MOMENT.format(time);
  }

  static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  static String explanation(Verdict verdict) {
    return VerdictText.explain(verdict);
  }

  static String headline(Verdict verdict) {
    return switch (verdict.result()) {
      case VALID ->
          verdict.keySource() == Verdict.KeySource.EMBEDDED ? "Signed, embedded key" : "Signed";
      case INVALID -> "Invalid signature";
      case UNSUPPORTED -> "Signature not verified";
      case UNSIGNED -> "Not signed";
    };
  }

  static String tone(Verdict verdict) {
    return switch (verdict.result()) {
      case VALID -> "good";
      case INVALID -> "bad";
      case UNSUPPORTED -> "warn";
      case UNSIGNED -> "plain";
    };
  }

  static String headline(Difference.Concern concern) {
    return switch (concern) {
      case ENDPOINT -> "Endpoint changed";
      case AUTH -> "Authentication changed";
      case SIGNING_KEY -> "Signing key changed";
      case SIGNATURE_LOST -> "Signature lost";
    };
  }
}
