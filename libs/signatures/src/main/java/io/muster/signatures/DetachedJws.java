package io.muster.signatures;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.JsonDocument;
import io.muster.cards.ProblemCode;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** A JWS without its payload (RFC 7515 appendix F), of a kind that Muster can verify. */
record DetachedJws(String encodedHeader, JsonNode header, Algorithm algorithm, byte[] signature) {
  static final Base64.Encoder BASE64URL = Base64.getUrlEncoder().withoutPadding();

  /** Why two strings are not such a JWS. */
  static final class UnsupportedException extends Exception {
    private static final long serialVersionUID = 1L;
    private final ProblemCode code;

    UnsupportedException(ProblemCode code) {
      super(code.code(), null, false, false);
      this.code = code;
    }

    ProblemCode code() {
      return code;
    }
  }

  static DetachedJws parse(String encodedHeader, String encodedSignature)
      throws UnsupportedException {
    var document = JsonDocument.tryParse(decode(encodedHeader));
    if (document.isEmpty()
        || document.get().flaw().isPresent()
        || !document.get().root().path("alg").isTextual()) {
      throw new UnsupportedException(ProblemCode.SIGNATURE_MALFORMED);
    }
    var header = document.get().root();
    var algorithm =
        Algorithm.named(header.path("alg").textValue())
            .orElseThrow(() -> new UnsupportedException(ProblemCode.ALG_UNSUPPORTED));
    if (header.has("crit")) {
      throw new UnsupportedException(ProblemCode.CRIT_UNSUPPORTED);
    }
    return new DetachedJws(encodedHeader, header, algorithm, decode(encodedSignature));
  }

  static byte[] signingInput(String encodedHeader, byte[] payload) {
    var encodedPayload = BASE64URL.encode(payload);
    return ByteBuffer.allocate(encodedHeader.length() + 1 + encodedPayload.length)
        .put(encodedHeader.getBytes(US_ASCII))
        .put((byte) '.')
        .put(encodedPayload)
        .array();
  }

  @Nullable String kid() {
    return header.path("kid").textValue();
  }

  @Nullable String jku() {
    return header.path("jku").textValue();
  }

  private static byte[] decode(String base64url) throws UnsupportedException {
    try {
      var bytes = Base64.getUrlDecoder().decode(base64url);
      if (bytes.length > 0) {
        return bytes;
      }
    } catch (IllegalArgumentException notBase64url) {
      // Reported below, as an empty part is.
    }
    throw new UnsupportedException(ProblemCode.SIGNATURE_MALFORMED);
  }
}
