package io.muster.signatures;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.crypto.impl.ECDSA;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.jwk.RSAKey;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.text.ParseException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A public key that is fit to verify signatures of one algorithm. */
final class VerificationKey {
  static final int MIN_RSA_BITS = 2048;
  static final int MAX_RSA_BITS = 8192;
  static final int ED25519_BYTES = 32;

  private static final int MAX_RSA_EXPONENT_BITS = 33;
  private static final int MAX_MEMBER_LENGTH = 2048;
  private static final List<String> PUBLIC_MEMBERS =
      List.of("kty", "crv", "x", "y", "n", "e", "kid");

  /** What precedes the raw key in a SubjectPublicKeyInfo (RFC 8410 section 10.1). */
  private static final byte[] ED25519_PREFIX = HexFormat.of().parseHex("302a300506032b6570032100");

  private final JWK jwk;
  private final Algorithm algorithm;

  // Made on first use, since most keys of a set are never used. A race only repeats the work.
  private volatile @Nullable PublicKey publicKey;
  private volatile @Nullable String thumbprint;

  private VerificationKey(JWK jwk, Algorithm algorithm) {
    this.jwk = jwk;
    this.algorithm = algorithm;
  }

  /** Empty for a key that is broken, weak, of another kind or meant for another use. */
  static Optional<VerificationKey> read(JsonNode jwk) {
    var members = new LinkedHashMap<String, Object>();
    for (var name : PUBLIC_MEMBERS) {
      var value = jwk.path(name);
      if (value.isTextual() && value.textValue().length() <= MAX_MEMBER_LENGTH) {
        members.put(name, value.textValue());
      }
    }
    try {
      return of(JWK.parse(members)).filter(key -> key.isPermittedBy(jwk));
    } catch (ParseException | IllegalArgumentException | IllegalStateException broken) {
      return Optional.empty();
    }
  }

  static Optional<VerificationKey> of(JWK jwk) {
    var algorithm =
        switch (jwk) {
          case ECKey key when key.getCurve().equals(Curve.P_256) -> Algorithm.ES256;
          case OctetKeyPair key
              when key.getCurve().equals(Curve.Ed25519)
                  && key.getDecodedX().length == ED25519_BYTES ->
              Algorithm.EDDSA;
          case RSAKey key when isOfSafeSize(key) -> Algorithm.RS256;
          default -> null;
        };
    return Optional.ofNullable(algorithm).map(fit -> new VerificationKey(jwk.toPublicJWK(), fit));
  }

  Algorithm algorithm() {
    return algorithm;
  }

  @Nullable String kid() {
    return jwk.getKeyID();
  }

  Map<String, Object> members() {
    return jwk.toJSONObject();
  }

  /** RFC 7638. */
  String thumbprint() {
    var known = thumbprint;
    if (known == null) {
      try {
        known = jwk.computeThumbprint().toString();
      } catch (JOSEException e) {
        throw new IllegalStateException("Every JDK has SHA-256", e);
      }
      thumbprint = known;
    }
    return known;
  }

  /** The key as a DER SubjectPublicKeyInfo. */
  byte[] x509() throws JOSEException {
    return switch (algorithm) {
      case ES256 -> jwk.toECKey().toECPublicKey().getEncoded();
      case RS256 -> jwk.toRSAKey().toRSAPublicKey().getEncoded();
      case EDDSA ->
          ByteBuffer.allocate(ED25519_PREFIX.length + ED25519_BYTES)
              .put(ED25519_PREFIX)
              .put(jwk.toOctetKeyPair().getDecodedX())
              .array();
    };
  }

  boolean verifies(byte[] signingInput, byte[] signature) {
    try {
      var encoded = signature;
      if (algorithm == Algorithm.ES256) {
        ECDSA.ensureLegalSignature(signature, JWSAlgorithm.ES256);
        encoded = ECDSA.transcodeSignatureToDER(signature);
      } else if (algorithm == Algorithm.EDDSA && signature.length != 2 * ED25519_BYTES) {
        return false;
      }
      var key = publicKey;
      if (key == null) {
        key = Cryptography.publicKey(algorithm, x509());
        publicKey = key;
      }
      var verifier = Cryptography.verifier(algorithm);
      verifier.initVerify(key);
      verifier.update(signingInput);
      return verifier.verify(encoded);
    } catch (GeneralSecurityException | JOSEException | RuntimeException refused) {
      // Corretto reports some malformed keys and signatures with unchecked exceptions.
      return false;
    }
  }

  /** RFC 7517 sections 4.2 to 4.4. RFC 9864 also lets an EdDSA key name its curve as its alg. */
  private boolean isPermittedBy(JsonNode written) {
    var alg = written.path("alg");
    var use = written.path("use");
    var operations = written.path("key_ops");
    return (!alg.isTextual()
            || alg.textValue().equals(algorithm.joseName())
            || alg.textValue().equals(algorithm.keyType()))
        && (!use.isTextual() || use.textValue().equals("sig"))
        && (operations.isEmpty()
            || operations.valueStream().anyMatch(each -> each.asText().equals("verify")));
  }

  private static boolean isOfSafeSize(RSAKey key) {
    int bits = key.getModulus().decodeToBigInteger().bitLength();
    int exponentBits = key.getPublicExponent().decodeToBigInteger().bitLength();
    return bits >= MIN_RSA_BITS
        && bits <= MAX_RSA_BITS
        && exponentBits > 1
        && exponentBits <= MAX_RSA_EXPONENT_BITS;
  }
}
