package io.muster.signatures;

import static io.muster.signatures.Signing.KEY;
import static io.muster.signatures.Signing.json;
import static io.muster.signatures.Signing.published;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.jose4j.jwk.EcJwkGenerator;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.keys.EllipticCurves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublicKeysTest {
  private static final KeySet EMPTY = new KeySet.Published("{\"keys\":[]}");

  @Test
  void onlyPublicMembersTravel() {
    assertThat(set(KEY.privateJwk(), "{'kty':'oct','k':'hunter2'}")).isEqualTo(published(KEY));
    assertThat(published(KEY).toString()).doesNotContain("\"d\"");
  }

  @Test
  void oddKeysDoNotSpoilTheOthers() throws Exception {
    var keys =
        set(
            "null",
            "{}",
            "{'kty':'RSA'}",
            "{'kty':'OKP','crv':'Ed25519','x':'AA'}",
            "{'kty':'EC','crv':'P-256','x':'AQ','y':'AQ'}",
            "{'kty':'RSA','e':'AQAB','n':'" + "_".repeat(2000) + "'}",
            RsaJwkGenerator.generateJwk(1024).toJson(),
            EcJwkGenerator.generateJwk(EllipticCurves.P384).toJson(),
            KEY.privateJwk());

    assertThat(keys).isEqualTo(published(KEY));
  }

  @Test
  void aKeyMeantForSomethingElseIsLeftOut() {
    assertThat(set(KEY.privateJwk().replace("\"sig\"", "\"enc\""))).isEqualTo(EMPTY);
    assertThat(set(KEY.privateJwk().replace("ES256", "ECDH-ES"))).isEqualTo(EMPTY);
    assertThat(set(KEY.privateJwk().replace("{", "{'key_ops':['deriveKey'],"))).isEqualTo(EMPTY);
  }

  @Test
  void aKidFindsItsKeyAmongHundreds() {
    var others = (SigningKey.generate(Algorithm.ES256).privateJwk() + ",").repeat(300);

    var verdict =
        DefinitionSignatures.verify(
            json("{}"), KEY.signDefinition(json("{}")), set(others + KEY.privateJwk()));

    assertThat(verdict).isEqualTo(new DefinitionVerdict.Valid(KEY.kid()));
  }

  @Test
  void pemMayHoldSeveralKeysAndCertificates() throws IOException {
    String certificate;
    try (var in = getClass().getResourceAsStream("/certificate.pem")) {
      certificate = new String(in.readAllBytes(), UTF_8);
    }
    var broken = "-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----\n";
    var pem = "Our keys\n" + certificate + broken + KEY.publicPem().replace("\n", "\r\n");

    var ring = KeyRing.of((KeySet.Published) PublicKeys.read(pem.getBytes(UTF_8)));

    assertThat(ring.keys())
        .extracting(VerificationKey::algorithm)
        .containsExactly(Algorithm.EDDSA, Algorithm.ES256);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "<html>", "{'kty':'EC'}", "{'keys':{}}", "-----BEGIN PUBLIC KEY-----"})
  void anythingElseIsNoKeySet(String served) {
    assertThat(PublicKeys.read(json(served))).isInstanceOf(KeySet.Unreachable.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "hunter2", "{\"keys\":[]}", "{\"kty\":\"oct\",\"k\":\"hunter2\"}"})
  void onlyAPrivateKeySigns(String text) {
    assertThatThrownBy(() -> SigningKey.parse(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("private")
        .hasMessageNotContaining("hunter2");
  }

  private static KeySet set(String... keys) {
    return PublicKeys.read(json("{'keys':[" + String.join(",", keys) + "]}"));
  }
}
