package io.muster.cards;

import io.muster.cards.Card.AuthScheme;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one security scheme: 1.0's wrapper, the JS SDK's {@code $case}, or 0.3's {@code type}. */
final class SecuritySchemes {
  private static final String SUFFIX = "securityscheme";
  private static final List<String> WRAPPERS =
      List.of(
          "apiKeySecurityScheme",
          "httpAuthSecurityScheme",
          "oauth2SecurityScheme",
          "openIdConnectSecurityScheme",
          "mtlsSecurityScheme");

  private SecuritySchemes() {}

  /** The scheme, as one that nothing requires yet. */
  static AuthScheme read(Field scheme) {
    for (var wrapper : WRAPPERS) {
      if (scheme.get(wrapper).value().isObject()) {
        return describe(scheme, wrapper, scheme.get(wrapper));
      }
    }
    var tagged = scheme.get("scheme");
    return tagged.named("$case").hasText()
        ? describe(scheme, tagged.named("$case").text(), tagged.get("value"))
        : describe(scheme, scheme.get("type").text(), scheme);
  }

  /** The kind that a folded name stands for. */
  static String kind(String word) {
    return switch (word) {
      case "none", "bearer", "basic", "oauth2" -> word;
      case "apikey" -> "api_key";
      case "openidconnect" -> "openid_connect";
      case "mtls", "mutualtls" -> "mtls";
      default -> "other";
    };
  }

  private static AuthScheme describe(Field scheme, String type, Field body) {
    var word = SafeText.folded(type).replace(SUFFIX, "");
    boolean http = word.isEmpty() || word.equals("http") || word.equals("httpauth");
    var kind = kind(http ? SafeText.folded(body.get("scheme").text()) : word);
    return new AuthScheme(SafeText.of(scheme.key()), kind, detail(kind, body), false);
  }

  private static String detail(String kind, Field body) {
    return switch (kind) {
      case "api_key" -> words(body.get("location").or(body.get("in")), body.get("name"));
      case "bearer" -> body.get("bearerFormat").text();
      case "oauth2" -> oauthUrl(body);
      case "openid_connect" -> body.get("openIdConnectUrl").text();
      case "other" -> words(body.get("type"), body.get("scheme"));
      default -> "";
    };
  }

  private static String oauthUrl(Field body) {
    return body.get("flows").children().stream()
        .map(flow -> flow.get("value").or(flow))
        .map(flow -> flow.get("tokenUrl").or(flow.get("authorizationUrl")).text())
        .filter(url -> !url.isEmpty())
        .findFirst()
        .orElse(body.get("oauth2MetadataUrl").text());
  }

  private static String words(Field first, Field second) {
    return Stream.of(first.text(), second.text())
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
