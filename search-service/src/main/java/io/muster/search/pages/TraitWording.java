package io.muster.search.pages;

import io.muster.cards.Traits;
import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Traits in words, and the groups that pages show the declared ones in. */
public final class TraitWording {
  private static final Map<String, String> NAMES =
      Map.ofEntries(
          Map.entry("transport:jsonrpc", "JSON-RPC"),
          Map.entry("transport:grpc", "gRPC"),
          Map.entry("transport:http_json", "HTTP+JSON"),
          Map.entry("transport:other", "Other transport"),
          Map.entry("auth:none", "No authentication"),
          Map.entry("auth:bearer", "Bearer token"),
          Map.entry("auth:basic", "HTTP Basic"),
          Map.entry("auth:api_key", "API key"),
          Map.entry("auth:oauth2", "OAuth 2"),
          Map.entry("auth:openid_connect", "OpenID Connect"),
          Map.entry("auth:mtls", "Mutual TLS"),
          Map.entry("auth:other", "Other authentication"));

  /** A heading, and the prefix of the traits under it. */
  enum Group {
    CAPABILITIES("Capabilities", ""),
    AUTH("Authentication", "auth:"),
    PROTOCOL("Protocol", "a2a:"),
    TRANSPORT("Transport", "transport:"),
    INPUT("Input", "input:"),
    OUTPUT("Output", "output:");

    final String title;
    private final String prefix;

    Group(String title, String prefix) {
      this.title = title;
      this.prefix = prefix;
    }

    boolean holds(String trait) {
      return !trait.equals(Traits.SIGNED)
          && !trait.equals(Traits.CLAIMED)
          && trait.substring(0, trait.indexOf(':') + 1).equals(prefix);
    }
  }

  private TraitWording() {}

  @TemplateExtension
  static String traitName(String trait) {
    if (Group.PROTOCOL.holds(trait)) {
      return trait.replace("a2a:", "A2A ");
    }
    var value = trait.substring(trait.indexOf(':') + 1).replace('_', ' ');
    int capitals = List.of("json", "pdf").contains(value) ? value.length() : 1;
    return NAMES.getOrDefault(
        trait, value.substring(0, capitals).toUpperCase(Locale.ROOT) + value.substring(capitals));
  }

  @TemplateExtension
  static String authName(String kind) {
    return traitName("auth:" + kind);
  }

  /** What a caller does for a kind of scheme. The scheme's own detail follows it. */
  @TemplateExtension
  static String authSteps(String kind) {
    return switch (kind) {
      case "bearer" -> "Send a token from the publisher in the Authorization header.";
      case "basic" -> "Send a user name and password in the Authorization header.";
      case "api_key" -> "Send a key from the publisher with each request.";
      case "oauth2" -> "Get an access token from the OAuth server, and send it as a bearer token.";
      case "openid_connect" ->
          "Sign in with the OpenID provider, and send the token that it gives.";
      case "mtls" -> "Present a client certificate that the publisher trusts.";
      default -> "Muster does not know this kind of scheme. See the publisher's documentation.";
    };
  }

  /** The name, for where no heading says which group it is in. */
  static String fullName(String trait) {
    return traitName(trait)
        + (Group.INPUT.holds(trait) ? " input" : Group.OUTPUT.holds(trait) ? " output" : "");
  }
}
