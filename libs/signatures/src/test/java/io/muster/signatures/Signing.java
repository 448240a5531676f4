package io.muster.signatures;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.cards.CardReader;
import io.muster.cards.WebUrl;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import org.erdtman.jcs.JsonCanonicalizer;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.lang.JoseException;

/** Signs as a stranger would, with libraries that share no code with Muster's. */
final class Signing {
  static final WebUrl ORIGIN = WebUrl.parse("https://ferry.example/card.json");
  static final String JKU = "https://ferry.example/keys.json";
  static final SigningKey KEY = SigningKey.generate(Algorithm.ES256);

  private Signing() {}

  static byte[] json(String singleQuoted) {
    return singleQuoted.replace('\'', '"').getBytes(UTF_8);
  }

  static KeySet published(SigningKey key) {
    return PublicKeys.read(key.publicJwks().getBytes(UTF_8));
  }

  static Verdict verify(byte[] card) {
    return CardSignatures.verify(card, ORIGIN, Map.of(JKU, published(KEY)));
  }

  static String base64url(String singleQuoted) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(json(singleQuoted));
  }

  /** A compact JWS over the document's canonical form, with its payload. */
  static JsonWebSignature jws(SigningKey key, byte[] document) throws IOException, JoseException {
    var jws = new JsonWebSignature();
    jws.setPayloadBytes(new JsonCanonicalizer(document).getEncodedUTF8());
    jws.setAlgorithmHeaderValue(key.algorithm().joseName());
    jws.setKey(PublicJsonWebKey.Factory.newPublicJwk(key.privateJwk()).getPrivateKey());
    return jws;
  }

  /** An element of {@code signatures}, by {@link #KEY}, over {@code signed}. */
  static String signature(String signed) throws IOException, JoseException {
    var jws = jws(KEY, json(signed));
    jws.setKeyIdHeaderValue(KEY.kid());
    jws.setHeader("jku", JKU);
    var parts = jws.getDetachedContentCompactSerialization().split("\\.", -1);
    return "{'protected':'%s','signature':'%s'}".formatted(parts[0], parts[2]);
  }

  static byte[] withSignatures(String card, String signatures) {
    var tree = (ObjectNode) CardReader.tree(json(card));
    return tree.set("signatures", CardReader.tree(json(signatures))).toString().getBytes(UTF_8);
  }
}
