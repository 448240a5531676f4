package io.muster.signatures;

import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.util.Base64URL;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.cert.CertificateFactory;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A public key or a certificate in RFC 7468's text form. A certificate only carries its key. */
record PemBlock(boolean certificate, String base64) {
  private static final Pattern BLOCK =
      Pattern.compile("-----BEGIN (PUBLIC KEY|CERTIFICATE)-----([^-]*+)-----END \\1-----");

  static List<PemBlock> publicOnesIn(String text, int limit) {
    return BLOCK
        .matcher(text)
        .results()
        .limit(limit)
        .map(block -> new PemBlock(block.group(1).equals("CERTIFICATE"), block.group(2)))
        .toList();
  }

  Optional<VerificationKey> key() {
    try {
      var der = Base64.getMimeDecoder().decode(base64);
      return VerificationKey.of(jwk(certificate ? certifiedKey(der) : subjectKey(der)));
    } catch (GeneralSecurityException | IllegalArgumentException | IllegalStateException odd) {
      return Optional.empty();
    }
  }

  static JWK jwk(PublicKey key) throws GeneralSecurityException {
    if (key instanceof ECPublicKey ec
        && Curve.P_256.equals(Curve.forECParameterSpec(ec.getParams()))) {
      return new ECKey.Builder(Curve.P_256, ec).build();
    }
    if (key instanceof RSAPublicKey rsa) {
      return new RSAKey.Builder(rsa).build();
    }
    var der =
        KeyFactory.getInstance(Algorithm.EDDSA.keyType())
            .generatePublic(new X509EncodedKeySpec(key.getEncoded()))
            .getEncoded();
    var raw = Arrays.copyOfRange(der, der.length - VerificationKey.ED25519_BYTES, der.length);
    return new OctetKeyPair.Builder(Curve.Ed25519, Base64URL.encode(raw)).build();
  }

  private static PublicKey certifiedKey(byte[] der) throws GeneralSecurityException {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(der))
        .getPublicKey();
  }

  private static PublicKey subjectKey(byte[] der) throws GeneralSecurityException {
    var refusal = new InvalidKeySpecException("Not a key of a supported type");
    for (var algorithm : Algorithm.values()) {
      try {
        return KeyFactory.getInstance(algorithm.keyType())
            .generatePublic(new X509EncodedKeySpec(der));
      } catch (InvalidKeySpecException otherType) {
        refusal.addSuppressed(otherType);
      }
    }
    throw refusal;
  }
}
