package io.muster.registry.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.events.Reach;
import io.quarkus.oidc.runtime.OidcJwtCallerPrincipal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jose4j.jwt.JwtClaims;
import org.junit.jupiter.api.Test;

class RecentTokensTest {
  private static final Caller ALICE =
      new Caller("https://issuer.test", "alice", List.of(), false, Reach.PUBLIC);

  private Instant now = Instant.parse("2027-01-01T00:00:00Z");
  private final RecentTokens recent = new RecentTokens(() -> now);

  @Test
  void onlyTheVerySameTokenIsKnown() {
    recent.remember(token(claims(Duration.ofHours(1))), ALICE);

    assertThat(recent.callerOf("Bearer a.b.c")).contains(ALICE);
    assertThat(recent.callerOf("Bearer a.b.d")).isEmpty();
    assertThat(recent.callerOf("Bearer a.b.")).isEmpty();
    assertThat(recent.callerOf(null)).isEmpty();
  }

  @Test
  void aTokenIsCheckedAgainAfterAFewSeconds() {
    recent.remember(token(claims(Duration.ofHours(1))), ALICE);
    now = now.plus(RecentTokens.KEPT);

    assertThat(recent.callerOf("Bearer a.b.c")).isEmpty();
  }

  @Test
  void aTokenIsForgottenTheMomentItExpires() {
    recent.remember(token(claims(Duration.ofSeconds(1))), ALICE);
    now = now.plusSeconds(1);

    assertThat(recent.callerOf("Bearer a.b.c")).isEmpty();
  }

  @Test
  void aTokenThatIsBoundToAKeyIsCheckedEachTime() {
    var bound = claims(Duration.ofHours(1));
    bound.setClaim("cnf", Map.of("jkt", "thumbprint"));
    recent.remember(token(bound), ALICE);

    assertThat(recent.callerOf("Bearer a.b.c")).isEmpty();
  }

  private JwtClaims claims(Duration life) {
    var claims = new JwtClaims();
    claims.setClaim("exp", now.plus(life).getEpochSecond());
    claims.setClaim("raw_token", "a.b.c");
    return claims;
  }

  private static JsonWebToken token(JwtClaims claims) {
    return new OidcJwtCallerPrincipal(claims, null);
  }
}
