package io.muster.cli.login;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A login, with what it takes to renew it. */
record Tokens(
    String tokenEndpoint,
    String clientId,
    String accessToken,
    Instant expiresAt,
    @Nullable String refreshToken) {
  private static final int LIFE_IF_UNSTATED = 3600;

  /** Reads a token response (RFC 6749 section 5.1), which may leave the refresh token as it was. */
  static Tokens from(
      JsonNode response, String endpoint, String clientId, @Nullable String earlier, Instant now) {
    return new Tokens(
        endpoint,
        clientId,
        response.path("access_token").asText(),
        now.plusSeconds(response.path("expires_in").asInt(LIFE_IF_UNSTATED)),
        response.path("refresh_token").asText(earlier));
  }

  @Override
  public String toString() {
    return "Tokens for " + clientId;
  }
}
