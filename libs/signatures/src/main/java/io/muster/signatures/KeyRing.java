package io.muster.signatures;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.muster.cards.JsonDocument;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Parsed keys. They are cached by their text, so a withdrawn key is never found there. */
record KeyRing(List<VerificationKey> keys) {
  /** How many keys one signature is tried against when its {@code kid} does not pick one. */
  private static final int MAX_TRIED = 16;

  private static final Cache<String, KeyRing> PARSED =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(2_000_000)
          .<String, KeyRing>weigher((text, _) -> text.length() + 100)
          .build();

  static KeyRing of(KeySet.Published published) {
    return PARSED.get(
        published.jwks(),
        jwks ->
            new KeyRing(
                JsonDocument.tryParse(jwks.getBytes(UTF_8))
                    .map(json -> PublicKeys.keysIn(json.root()))
                    .orElse(List.of())));
  }

  /** Without its id, since it is the signer's key whatever {@code kid} the header gives. */
  static KeyRing embedded(JsonNode jwk) {
    return jwk instanceof ObjectNode key
        ? of(new KeySet.Published("{\"keys\":[" + key.deepCopy().without("kid") + "]}"))
        : new KeyRing(List.of());
  }

  /** Whether a signature with this {@code kid}, or with none, could be by one of these keys. */
  boolean knows(@Nullable String kid) {
    return keys.stream().anyMatch(key -> kid == null || kid.equals(key.kid()));
  }

  /** The key that made the signature. Keys without an id, as in PEM, answer to any unknown one. */
  Optional<VerificationKey> signer(DetachedJws jws, byte[] payload) {
    var kid = jws.kid();
    boolean known = knows(kid);
    var input = DetachedJws.signingInput(jws.encodedHeader(), payload);
    return keys.stream()
        .filter(key -> kid == null || (known ? kid.equals(key.kid()) : key.kid() == null))
        .filter(key -> key.algorithm() == jws.algorithm())
        .limit(MAX_TRIED)
        .filter(key -> key.verifies(input, jws.signature()))
        .findFirst();
  }
}
