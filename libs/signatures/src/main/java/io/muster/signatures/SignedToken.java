package io.muster.signatures;

import io.muster.signatures.DetachedJws.UnsupportedException;
import java.util.Base64;
import java.util.Optional;

/** A compact JWS that a published key has signed. Its claims are yet to be judged. */
public record SignedToken(String thumbprint, byte[] payload) {

  /** Empty unless one of these keys verifies it. Uses no key that the JWS names or carries. */
  public static Optional<SignedToken> verify(String jws, KeySet keys) {
    var parts = jws.split("\\.", 4);
    if (parts.length != 3 || !(keys instanceof KeySet.Published published)) {
      return Optional.empty();
    }
    try {
      var payload = Base64.getUrlDecoder().decode(parts[1]);
      return KeyRing.of(published)
          .signer(DetachedJws.parse(parts[0], parts[2]), payload)
          .map(key -> new SignedToken(key.thumbprint(), payload));
    } catch (UnsupportedException | IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }
}
