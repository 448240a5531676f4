package io.muster.cli.login;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import java.time.Duration;
import java.util.Map;

/** The device authorization grant, RFC 8628. */
record DeviceFlow(Session session, String issuer, String clientId) {
  private static final String GRANT = "urn:ietf:params:oauth:grant-type:device_code";
  private static final int DEFAULT_INTERVAL = 5;
  private static final int SLOW_DOWN = 5;
  private static final int DEFAULT_LIFE = 600;

  Tokens run(String scope) {
    var provider = new Provider(session.web());
    var discovery =
        provider.get(issuer.replaceFirst("/+$", "") + "/.well-known/openid-configuration");
    var endpoint = discovery.path("device_authorization_endpoint");
    if (!endpoint.isTextual()) {
      throw Failure.negative(
          "no_device_flow",
          issuer
              + " offers no device flow. Set MUSTER_TOKEN instead; for muster up, to what muster token prints.");
    }
    var grant = provider.post(endpoint.asText(), Map.of("client_id", clientId, "scope", scope));
    if (!grant.hasNonNull("device_code")) {
      throw refusal(grant);
    }
    var page =
        grant.path("verification_uri_complete").asText(grant.path("verification_uri").asText());
    session
        .output()
        .note("Open " + page + " and confirm the code " + grant.path("user_code").asText() + ".");
    return poll(provider, discovery.path("token_endpoint").asText(), grant);
  }

  private Tokens poll(Provider provider, String endpoint, JsonNode grant) {
    var clock = session.environment().clock();
    var deadline = clock.instant().plusSeconds(grant.path("expires_in").asInt(DEFAULT_LIFE));
    var interval = Duration.ofSeconds(Math.max(1, grant.path("interval").asInt(DEFAULT_INTERVAL)));
    var form =
        Map.of(
            "grant_type",
            GRANT,
            "device_code",
            grant.path("device_code").asText(),
            "client_id",
            clientId);
    while (clock.instant().isBefore(deadline)) {
      session.environment().pause(interval);
      var answer = provider.post(endpoint, form);
      if (answer.hasNonNull("access_token")) {
        return Tokens.from(answer, endpoint, clientId, null, clock.instant());
      }
      switch (answer.path("error").asText()) {
        case "authorization_pending" -> {}
        case "slow_down" -> interval = interval.plusSeconds(SLOW_DOWN);
        default -> throw refusal(answer);
      }
    }
    throw Failure.negative("expired_token", "The code expired. Run muster login again.");
  }

  private static Failure refusal(JsonNode answer) {
    var code = answer.path("error").asText("login_failed");
    return Failure.negative(
        code, "The provider refused the login: " + answer.path("error_description").asText(code));
  }
}
