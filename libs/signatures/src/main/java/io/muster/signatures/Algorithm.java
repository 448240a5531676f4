package io.muster.signatures;

import java.util.Arrays;
import java.util.Optional;

/** The JWS algorithms that Muster signs and verifies with. Cards take all but RS256. */
public enum Algorithm {
  ES256("ES256", "EC", "SHA256withECDSA"),
  EDDSA("EdDSA", "Ed25519", "Ed25519"),
  RS256("RS256", "RSA", "SHA256withRSA");

  private final String joseName;
  private final String keyType;
  private final String signatureType;

  Algorithm(String joseName, String keyType, String signatureType) {
    this.joseName = joseName;
    this.keyType = keyType;
    this.signatureType = signatureType;
  }

  /** As the {@code alg} header spells it. */
  public String joseName() {
    return joseName;
  }

  public boolean signsCards() {
    return this != RS256;
  }

  static Optional<Algorithm> named(String alg) {
    return Arrays.stream(values()).filter(each -> each.joseName.equals(alg)).findFirst();
  }

  String keyType() {
    return keyType;
  }

  String signatureType() {
    return signatureType;
  }
}
