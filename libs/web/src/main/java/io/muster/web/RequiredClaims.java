package io.muster.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Stream;

/** What a token must claim. quarkus-oidc's own check has no nested claims or alternatives. */
record RequiredClaims(Map<String, String> alternativesByClaim) {
  boolean areMetBy(JsonNode claims) {
    return alternativesByClaim.entrySet().stream()
        .allMatch(required -> holdsAny(find(claims, required.getKey()), required.getValue()));
  }

  private static JsonNode find(JsonNode claims, String key) {
    return key.startsWith("/") ? claims.at(key) : claims.path(key);
  }

  private static boolean holdsAny(JsonNode claim, String alternatives) {
    return Stream.of(alternatives.split(",", -1))
        .map(String::strip)
        .anyMatch(wanted -> !wanted.isEmpty() && holds(claim, wanted));
  }

  /** A claim holds a value if it is that value, or a list with it. */
  static boolean holds(JsonNode claim, String wanted) {
    return (claim.isArray() ? claim.valueStream() : Stream.of(claim))
        .anyMatch(value -> !value.isNull() && value.asText().equals(wanted));
  }
}
