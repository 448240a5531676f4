package io.muster.embedded.issuer;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import io.muster.embedded.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/** The local issuer's signing key. Holding it is the only way to get a token. */
public final class IssuerKey {
  /**
   * Not the issuer's address, which changes with each start: owners are an issuer and a subject.
   */
  public static final String ISSUER = "https://local.muster.invalid";

  public static final String AUDIENCE = "muster";
  public static final String ADMIN_GROUP = "admin";
  public static final Duration TOKEN_LIFE = Duration.ofHours(24);

  // RSA, because the JDK verifies it many times faster than ECDSA.
  private final RSAKey key;
  private final Clock clock;

  private IssuerKey(RSAKey key, Clock clock) {
    this.key = key;
    this.clock = clock;
  }

  public static IssuerKey generate(Clock clock) {
    return new IssuerKey(newKey(), clock);
  }

  public static IssuerKey readOrCreate(Path file, Clock clock) throws IOException {
    try {
      var json = Folders.readOrCreate(file, () -> newKey().toJSONString());
      return new IssuerKey(RSAKey.parse(json), clock);
    } catch (ParseException e) {
      throw new IOException(file + " is not a key; delete it to get a new one", e);
    }
  }

  public String token(String subject, Collection<String> groups) {
    return sign(claims(subject, groups).build());
  }

  /** The claims of a valid token, for a caller that wants to change some before signing. */
  public JWTClaimsSet.Builder claims(String subject, Collection<String> groups) {
    var now = clock.instant();
    return new JWTClaimsSet.Builder()
        .issuer(ISSUER)
        .audience(AUDIENCE)
        .subject(subject)
        .claim("groups", List.copyOf(groups))
        .claim("iat", now.getEpochSecond())
        .claim("exp", now.plus(TOKEN_LIFE).getEpochSecond());
  }

  public String sign(JWTClaimsSet claims) {
    var header =
        new JWSHeader.Builder(JWSAlgorithm.RS256).type(JOSEObjectType.JWT).keyID(key.getKeyID());
    var token = new SignedJWT(header.build(), claims);
    try {
      token.sign(new RSASSASigner(key));
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
    return token.serialize();
  }

  public String publicKeySet() {
    return new JWKSet(key.toPublicJWK()).toString();
  }

  private static RSAKey newKey() {
    try {
      return new RSAKeyGenerator(2048)
          .algorithm(JWSAlgorithm.RS256)
          .keyUse(KeyUse.SIGNATURE)
          .keyIDFromThumbprint(true)
          .generate();
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }
}
