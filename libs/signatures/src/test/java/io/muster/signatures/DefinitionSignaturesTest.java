package io.muster.signatures;

import static io.muster.signatures.Signing.KEY;
import static io.muster.signatures.Signing.base64url;
import static io.muster.signatures.Signing.json;
import static io.muster.signatures.Signing.jws;
import static io.muster.signatures.Signing.published;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.signatures.DefinitionVerdict.Invalid;
import io.muster.signatures.DefinitionVerdict.KeyUnreachable;
import io.muster.signatures.DefinitionVerdict.Valid;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jws.JsonWebSignature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DefinitionSignaturesTest {
  private static final byte[] DOCUMENT = json("{'b':1.0, 'a':'é'}");
  private final String signature = KEY.signDefinition(DOCUMENT);

  @ParameterizedTest
  @EnumSource
  void signaturesPassBothWaysBetweenMusterAndAnotherLibrary(Algorithm algorithm) throws Exception {
    var key = SigningKey.generate(algorithm);
    var theirs = jws(key, DOCUMENT).getDetachedContentCompactSerialization();
    var ours = key.signDefinition(DOCUMENT);
    var pem = PublicKeys.read(key.publicPem().getBytes(UTF_8));

    assertThat(DefinitionSignatures.verify(DOCUMENT, theirs, published(key)))
        .isEqualTo(new Valid(key.kid()));
    assertThat(DefinitionSignatures.verify(DOCUMENT, ours, pem)).isEqualTo(new Valid(key.kid()));
    assertThat(DefinitionSignatures.verify(json("{}"), ours, pem)).isInstanceOf(Invalid.class);
    var verifier = new JsonWebSignature();
    verifier.setCompactSerialization(ours);
    verifier.setEncodedPayload(jws(key, DOCUMENT).getEncodedPayload());
    verifier.setKey(new JsonWebKeySet(key.publicJwks()).getJsonWebKeys().getFirst().getKey());
    assertThat(verifier.verifySignature()).isTrue();
  }

  @Test
  void eachRefusalGivesItsReason() throws Exception {
    var otherType = SigningKey.generate(Algorithm.EDDSA).signDefinition(DOCUMENT);
    var otherKey = SigningKey.generate(Algorithm.ES256).signDefinition(DOCUMENT);

    assertThat(reason(DOCUMENT, jws(KEY, DOCUMENT).getCompactSerialization()))
        .contains("own payload");
    assertThat(reason(DOCUMENT, "junk")).contains("not a compact JWS");
    assertThat(reason(DOCUMENT, base64url("{'alg':'none'}") + "..")).contains("must use ES256");
    assertThat(reason(DOCUMENT, otherType)).contains("No published key fits EdDSA");
    assertThat(reason(DOCUMENT, otherKey)).contains("\"kid\"");
    assertThat(reason(json("{'a':1}"), signature)).contains("does not match");
    assertThat(reason(json("name: yaml"), signature)).contains("Only JSON");
    assertThat(reason(json("{'a':0,'a':'é','b':1}"), signature)).contains("repeated key");
    assertThat(reason(json("[".repeat(200_000) + "]".repeat(200_000)), signature))
        .contains("nesting");
  }

  @Test
  void aWithdrawnKeyIsToldFromOneThatIsDown() {
    assertThat(DefinitionSignatures.verify(DOCUMENT, signature, new KeySet.Withdrawn()))
        .isInstanceOfSatisfying(KeyUnreachable.class, key -> assertThat(key.withdrawn()).isTrue());
    assertThat(DefinitionSignatures.verify(DOCUMENT, signature, new KeySet.Unreachable("503")))
        .isInstanceOfSatisfying(KeyUnreachable.class, key -> assertThat(key.withdrawn()).isFalse());
  }

  private static String reason(byte[] document, String jws) {
    return ((Invalid) DefinitionSignatures.verify(document, jws, published(KEY))).reason();
  }
}
