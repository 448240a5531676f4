package io.muster.system.areg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.api.areg.SigningPolicy;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SigningIT extends AregStory {

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void eachAlgorithmVerifiesWithAKeySetOrPem(Algorithm algorithm) {
    var signer = agent.withKey(SigningKey.generate(algorithm));
    signer.site().serve("/key.pem", "text/plain", signer.key().publicPem());

    alice.publish(signer.version("1.0.0"));
    alice.publish(
        signer.version("1.1.0").with("/publisher/public_key_url", signer.site().url("/key.pem")));

    assertThat(anyone.resolve(agent).agentVersion()).isEqualTo("1.1.0");
  }

  @Test
  void theSignatureCoversTheCanonicalFormAndNotTheSpacing() {
    var draft = agent.version("1.0.0");
    var definition = agent.definition("1.0.0");

    agent
        .site()
        .serve(agent.definitionPath("1.0.0"), definition.deepCopy().put("status", "x").toString());
    assertThat(unprocessable(draft)).isEqualTo("signature_invalid");

    agent.site().serve(agent.definitionPath("1.0.0"), definition.toPrettyString());
    alice.publish(draft);
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void anotherKeyDoesNotVerifyEvenUnderTheSameKid(Algorithm published) {
    var draft = agent.version("1.0.0");
    var other = SigningKey.generate(published);
    agent.site().serve(Site.KEYS_PATH, other.publicJwks().replace(other.kid(), agent.key().kid()));

    assertThat(unprocessable(draft)).isEqualTo("signature_invalid");
  }

  @Test
  void onlyADetachedJwsIsASignature() {
    var draft = agent.version("1.0.0", Json.write(Map.of("a", 1)));
    var base64 = Base64.getUrlEncoder().withoutPadding();
    var attached =
        draft
            .json()
            .path("signature")
            .asText()
            .replace("..", "." + base64.encodeToString("{\"a\":1}".getBytes(UTF_8)) + ".");
    var none = base64.encodeToString("{\"alg\":\"none\"}".getBytes(UTF_8)) + "..";

    for (var signature : List.of(attached, none, "", "junk")) {
      assertThat(unprocessable(draft.with("/signature", signature))).isEqualTo("signature_invalid");
    }
    alice.publish(draft);
  }

  @Test
  void aKeyThatCannotBeFetchedIsRefused() {
    var draft = agent.version("1.0.0");
    var site = agent.site().status("/down", 503).serve("/page", "text/html", "<p>Hello</p>");

    for (var url :
        List.of(
            site.url("/missing"),
            site.url("/down"),
            site.url("/page"),
            "did:web:billing.example")) {
      assertThat(unprocessable(draft.with("/publisher/public_key_url", url)))
          .isEqualTo("key_unreachable");
    }
  }

  @Test
  void goingUnsignedNeedsTheOwnersSayEachTime() {
    alice.publish(agent.version("1.0.0"));
    assertThat(unprocessable(agent.version("1.1.0").unsigned())).isEqualTo("signing_downgrade");

    bob.put(agentPath("signing"), new SigningPolicy(null)).expect(403);
    alice.put(agentPath("signing"), Map.of()).expect(400);
    alice.put(agentPath("signing"), new SigningPolicy(null)).expect(200);
    alice.publish(agent.version("1.1.0").unsigned());

    alice.publish(agent.version("1.2.0"));
    assertThat(unprocessable(agent.version("1.3.0").unsigned())).isEqualTo("signing_downgrade");
  }

  @Test
  void aKeyOnANewOriginNeedsTheOwnersSayEvenAfterAYank() {
    alice.yank(alice.publish(agent.version("1.0.0")), "replaced");
    var elsewhere = stack.web().site("keys").serve(Site.KEYS_PATH, agent.key().publicJwks());
    var moved =
        agent.version("1.1.0").with("/publisher/public_key_url", elsewhere.url(Site.KEYS_PATH));
    assertThat(unprocessable(moved)).isEqualTo("signing_downgrade");

    alice.put(agentPath("signing"), new SigningPolicy(elsewhere.origin())).expect(200);

    alice.publish(moved);
    assertThat(alice.get(agentPath("signing")).at("/key_origin")).isEqualTo(elsewhere.origin());
  }
}
