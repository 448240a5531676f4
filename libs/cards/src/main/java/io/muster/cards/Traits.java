package io.muster.cards;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The vocabulary of searchable traits. */
public final class Traits {
  public static final String STREAMING = "streaming";
  public static final String PUSH_NOTIFICATIONS = "push_notifications";
  public static final String EXTENDED_CARD = "extended_card";

  /** The one trait that is verified rather than declared. */
  public static final String SIGNED = "signed";

  public static final String CLAIMED = "claimed";

  private static final String TRANSPORT = "transport:";
  private static final Pattern VERSION =
      Pattern.compile("[vV]?([0-9]{1,4})(?:\\.([0-9]{1,4}))?(?![0-9])(?:[.+-].*)?");
  private static final Pattern KNOWN =
      Pattern.compile(
          "streaming|push_notifications|extended_card|signed|claimed"
              + "|a2a:[0-9]{1,4}\\.[0-9]{1,4}"
              + "|transport:(jsonrpc|grpc|http_json|other)"
              + "|(input|output):(text|json|image|audio|video|pdf|file|other)"
              + "|auth:(none|bearer|basic|api_key|oauth2|openid_connect|mtls|other)");

  private Traits() {}

  /**
   * A filter as the trait that it means. A transport may be spelt as cards spell it, and the plus
   * of {@code HTTP+JSON} may have become a space on its way through a query string.
   */
  public static String normalise(String filter) {
    var trait = filter.strip().toLowerCase(Locale.ROOT);
    if (!trait.startsWith(TRANSPORT)) {
      return trait;
    }
    var transport = transport(trait.substring(TRANSPORT.length()).replace("%2b", "+"));
    return transport.equals("transport:other") ? trait : transport;
  }

  /** Whether any card could have this trait. */
  public static boolean isKnown(String normalised) {
    return KNOWN.matcher(normalised).matches();
  }

  static String transport(String binding) {
    return TRANSPORT
        + switch (SafeText.folded(binding)) {
          case "jsonrpc" -> "jsonrpc";
          case "grpc" -> "grpc";
          case "httpjson", "rest" -> "http_json";
          default -> "other";
        };
  }

  static Optional<String> majorMinor(String version) {
    var parts = VERSION.matcher(version);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int minor = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
    return Optional.of(Integer.parseInt(parts.group(1)) + "." + minor);
  }

  static String mediaKind(String mode) {
    var type = mode.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    var main = type.split("/", 2)[0];
    return switch (type) {
      case "markdown" -> "text";
      case "application/json", "json", "data" -> "json";
      case "application/pdf", "pdf" -> "pdf";
      case "file" -> "file";
      case "*/*" -> "other";
      default -> {
        if (main.equals("text")) {
          yield "text";
        }
        if (type.endsWith("+json")) {
          yield "json";
        }
        if (main.equals("image") || main.equals("audio") || main.equals("video")) {
          yield main;
        }
        yield type.contains("/") ? "file" : "other";
      }
    };
  }
}
