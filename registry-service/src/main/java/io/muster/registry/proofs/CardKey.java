package io.muster.registry.proofs;

import com.nimbusds.jwt.JWTClaimsSet;
import io.muster.registry.PublicUrl;
import io.muster.signatures.SignedToken;
import io.muster.signatures.Verdict;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** {@code card_key}: the claimant signs a token with the published key that signs the card. */
@Singleton
class CardKey {

  private static final Duration LONGEST_LIFE = Duration.ofMinutes(10);
  private static final Duration SKEW = Duration.ofSeconds(60);

  private final Evidence evidence;
  private final PublicUrl muster;
  private final Clock clock;

  CardKey(Evidence evidence, PublicUrl muster, Clock clock) {
    this.evidence = evidence;
    this.muster = muster;
    this.clock = clock;
  }

  /**
   * Returns the key's thumbprint. Without a token, the card must still have the key once proved.
   */
  String test(Challenge challenge, @Nullable String jws) throws NotProved {
    var card = evidence.card(challenge);
    var verdict = card.verdict();
    var cardKey = verdict.thumbprint();
    if (!verdict.signed() || cardKey == null || verdict.keySource() != Verdict.KeySource.JKU) {
      throw new NotProved(
          "The card needs a valid signature by a key at its jku. An embedded key proves nothing.");
    }
    if (jws == null) {
      if (!cardKey.equals(challenge.provedKey())) {
        throw new NotProved("Send a jws by the key that signs the card now.");
      }
      return cardKey;
    }
    var token =
        card.served().keySets().values().stream()
            .flatMap(keys -> SignedToken.verify(jws, keys).stream())
            .filter(signed -> signed.thumbprint().equals(cardKey))
            .findFirst()
            .orElseThrow(
                () -> new NotProved("The jws is not signed by the key that signs the card."));
    try {
      judge(JWTClaimsSet.parse(new String(token.payload(), StandardCharsets.UTF_8)), challenge);
    } catch (ParseException e) {
      throw new NotProved(
          "The jws must hold a JSON object with aud, proof_id, nonce, iat and exp.");
    }
    return cardKey;
  }

  @SuppressWarnings("JavaUtilDate")
  private void judge(JWTClaimsSet claims, Challenge challenge) throws NotProved {
    require(claims.getAudience().contains(muster.base()), "aud must be " + muster.base() + ".");
    require(
        challenge.proofId().toString().equals(claims.getClaim("proof_id")),
        "proof_id must be this proof's.");
    require(
        challenge.nonce().equals(claims.getClaim("nonce")),
        "The nonce is wrong or spent. Read the proof for the next one.");
    require(
        claims.getIssueTime() != null && claims.getExpirationTime() != null,
        "iat and exp are required.");
    var issued = claims.getIssueTime().toInstant();
    var expires = claims.getExpirationTime().toInstant();
    var now = clock.instant();
    require(
        Duration.between(issued, expires).compareTo(LONGEST_LIFE) <= 0,
        "The jws may live 600 seconds at most.");
    require(issued.isBefore(now.plus(SKEW)), "iat is in the future.");
    require(expires.isAfter(now.minus(SKEW)), "The jws has expired.");
  }

  private static void require(boolean holds, String otherwise) throws NotProved {
    if (!holds) {
      throw new NotProved(otherwise);
    }
  }
}
