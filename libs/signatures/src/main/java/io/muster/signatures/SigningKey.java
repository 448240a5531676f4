package io.muster.signatures;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.OctetKeyPair;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jose.util.JSONObjectUtils;
import io.muster.cards.JsonDocument;
import io.muster.cards.NotJsonException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.NamedParameterSpec;
import java.text.ParseException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A publisher's private key. It signs the RFC 8785 form of the whole document, and throws {@link
 * NotJsonException} or {@link NotCanonicalizableException} where there is none.
 */
public final class SigningKey {
  private final JWK jwk;
  private final VerificationKey publicHalf;
  private final PrivateKey privateHalf;

  private SigningKey(JWK jwk) throws GeneralSecurityException, JOSEException {
    this.jwk = jwk;
    publicHalf =
        VerificationKey.of(jwk)
            .filter(_ -> jwk.isPrivate())
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "The key must be a private P-256, Ed25519 or RSA key (2048 to 8192 bits)."));
    privateHalf =
        switch (algorithm()) {
          case ES256 -> jwk.toECKey().toPrivateKey();
          case RS256 -> jwk.toRSAKey().toPrivateKey();
          case EDDSA ->
              KeyFactory.getInstance(algorithm().keyType())
                  .generatePrivate(
                      new EdECPrivateKeySpec(
                          NamedParameterSpec.ED25519, jwk.toOctetKeyPair().getDecodedD()));
        };
  }

  public static SigningKey generate(Algorithm algorithm) {
    try {
      var generator = KeyPairGenerator.getInstance(algorithm.keyType());
      generator.initialize(
          switch (algorithm) {
            case ES256 -> 256;
            case EDDSA -> 255;
            case RS256 -> 3072;
          });
      var pair = generator.generateKeyPair();
      var publicJwk = PemBlock.jwk(pair.getPublic());
      return new SigningKey(
          switch (algorithm) {
            case ES256 ->
                new ECKey.Builder(publicJwk.toECKey())
                    .privateKey((ECPrivateKey) pair.getPrivate())
                    .build();
            case RS256 ->
                new RSAKey.Builder(publicJwk.toRSAKey()).privateKey(pair.getPrivate()).build();
            case EDDSA ->
                new OctetKeyPair.Builder(publicJwk.toOctetKeyPair())
                    .d(
                        Base64URL.encode(
                            ((EdECPrivateKey) pair.getPrivate()).getBytes().orElseThrow()))
                    .build();
          });
    } catch (GeneralSecurityException | JOSEException e) {
      throw new IllegalStateException("This JDK cannot make " + algorithm.joseName() + " keys", e);
    }
  }

  /**
   * Reads a private JWK.
   *
   * @throws IllegalArgumentException with a message that quotes nothing of the key
   */
  public static SigningKey parse(String privateJwk) {
    try {
      var members = JsonDocument.parse(privateJwk.getBytes(UTF_8)).root();
      return new SigningKey(JWK.parse(members.isObject() ? members.toString() : "{}"));
    } catch (NotJsonException | ParseException | GeneralSecurityException | JOSEException e) {
      throw new IllegalArgumentException("The key is not a private JWK.");
    }
  }

  public Algorithm algorithm() {
    return publicHalf.algorithm();
  }

  /** The JWK's own id, or else its RFC 7638 thumbprint. */
  public String kid() {
    return Objects.requireNonNullElseGet(jwk.getKeyID(), publicHalf::thumbprint);
  }

  public String privateJwk() {
    return JSONObjectUtils.toJSONString(labelled(jwk.toJSONObject()));
  }

  public String publicJwks() {
    return JSONObjectUtils.toJSONString(Map.of("keys", List.of(publicJwk())));
  }

  public String publicPem() {
    try {
      var base64 = Base64.getMimeEncoder(64, "\n".getBytes(US_ASCII));
      return "-----BEGIN PUBLIC KEY-----\n%s\n-----END PUBLIC KEY-----\n"
          .formatted(base64.encodeToString(publicHalf.x509()));
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The card with one signature in place of any that it had. Serve {@link #publicJwks} at jku. */
  public byte[] signCard(byte[] card, String jku) {
    return signCard(card, Map.of("typ", "JOSE", "jku", jku));
  }

  private byte[] signCard(byte[] card, Map<String, Object> header) {
    var signed = new SignedCard(JsonDocument.parse(card));
    var encodedHeader = encode(header);
    var signature = sign(encodedHeader, signed.payload(Form.JCS).bytes());
    return signed.withSignature(
        encodedHeader, signature, new String(card, UTF_8).strip().contains("\n"));
  }

  /** The same with the public key in the header, which shows nothing about who signed. */
  public byte[] signCardWithEmbeddedKey(byte[] card) {
    return signCard(card, Map.of("typ", "JOSE", "jwk", publicJwk()));
  }

  /** The detached compact JWS that an AREG entry carries. */
  public String signDefinition(byte[] document) {
    var encodedHeader = encode(Map.of());
    return encodedHeader
        + ".."
        + sign(encodedHeader, CanonicalJson.of(JsonDocument.parse(document)));
  }

  /** A compact JWT over these claims, which are JSON. */
  public String signJwt(byte[] claims) {
    var encodedHeader = encode(Map.of("typ", "JWT"));
    var payload = Base64.getUrlEncoder().withoutPadding().encodeToString(claims);
    return encodedHeader + "." + payload + "." + sign(encodedHeader, claims);
  }

  private Map<String, Object> publicJwk() {
    var members = labelled(publicHalf.members());
    // A private key's operations are not its public half's.
    members.remove("key_ops");
    return members;
  }

  private Map<String, Object> labelled(Map<String, Object> members) {
    var all = new TreeMap<>(members);
    all.putAll(Map.of("kid", kid(), "alg", algorithm().joseName(), "use", "sig"));
    return all;
  }

  private String encode(Map<String, Object> parameters) {
    var header = new LinkedHashMap<String, Object>();
    header.put("alg", algorithm().joseName());
    header.put("kid", kid());
    header.putAll(new TreeMap<>(parameters));
    return DetachedJws.BASE64URL.encodeToString(
        JSONObjectUtils.toJSONString(header).getBytes(UTF_8));
  }

  private String sign(String encodedHeader, byte[] payload) {
    try {
      var signer =
          Signature.getInstance(
              algorithm().signatureType()
                  + (algorithm() == Algorithm.ES256 ? "inP1363Format" : ""));
      signer.initSign(privateHalf);
      signer.update(DetachedJws.signingInput(encodedHeader, payload));
      return DetachedJws.BASE64URL.encodeToString(signer.sign());
    } catch (GeneralSecurityException e) {
      throw new IllegalArgumentException("The key's private part is damaged.", e);
    }
  }
}
