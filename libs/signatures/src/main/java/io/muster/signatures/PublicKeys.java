package io.muster.signatures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.util.JSONObjectUtils;
import io.muster.cards.JsonDocument;
import java.util.List;
import java.util.Map;

/** Reads what a publisher serves as its keys. */
public final class PublicKeys {
  static final int MAX_KEYS = 1000;

  private PublicKeys() {}

  /**
   * Takes a JWK Set, or PEM public keys and certificates. Keys that Muster cannot verify with are
   * left out, so the set may be empty. Never throws.
   */
  public static KeySet read(byte[] served) {
    var json = JsonDocument.tryParse(served);
    if (json.isPresent()) {
      return json.get().root().path("keys").isArray()
          ? published(keysIn(json.get().root()))
          : new KeySet.Unreachable("it is JSON but no JWK Set, which is {\"keys\": […]}");
    }
    var blocks = PemBlock.publicOnesIn(new String(served, ISO_8859_1), MAX_KEYS);
    return blocks.isEmpty()
        ? new KeySet.Unreachable("it is neither a JWK Set nor a PEM public key or certificate")
        : published(blocks.stream().flatMap(block -> block.key().stream()).toList());
  }

  static List<VerificationKey> keysIn(JsonNode jwks) {
    return jwks.path("keys")
        .valueStream()
        .limit(MAX_KEYS)
        .flatMap(jwk -> VerificationKey.read(jwk).stream())
        .toList();
  }

  private static KeySet published(List<VerificationKey> keys) {
    var members = keys.stream().map(VerificationKey::members).toList();
    return new KeySet.Published(JSONObjectUtils.toJSONString(Map.of("keys", members)));
  }
}
