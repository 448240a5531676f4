package io.muster.signatures;

import io.muster.cards.JsonDocument;
import io.muster.cards.NotJsonException;
import io.muster.signatures.DefinitionVerdict.Invalid;
import io.muster.signatures.DefinitionVerdict.KeyUnreachable;
import io.muster.signatures.DetachedJws.UnsupportedException;

/** Verifies an AREG entry's signature, as "Verification (Consumer)" in the draft describes. */
public final class DefinitionSignatures {
  private DefinitionSignatures() {}

  /** Uses no key that the JWS itself names or carries. Never throws. */
  public static DefinitionVerdict verify(byte[] document, String jws, KeySet keys) {
    var parts = jws.split("\\.", 4);
    if (parts.length != 3) {
      return new Invalid("The signature is not a compact JWS: header..signature.");
    }
    if (!parts[1].isEmpty()) {
      return new Invalid("The JWS carries its own payload. Detach it: header..signature.");
    }
    try {
      return verify(
          DetachedJws.parse(parts[0], parts[2]),
          CanonicalJson.of(JsonDocument.parse(document)),
          keys);
    } catch (UnsupportedException e) {
      return new Invalid(
          switch (e.code()) {
            case ALG_UNSUPPORTED -> "The JWS must use ES256, EdDSA or RS256.";
            case CRIT_UNSUPPORTED -> "The JWS must have no \"crit\" header.";
            default -> "The JWS's header or signature is malformed.";
          });
    } catch (NotJsonException e) {
      return new Invalid("Only JSON can be signed, and the definition " + e.reason() + ".");
    } catch (NotCanonicalizableException e) {
      return new Invalid(String.valueOf(e.getMessage()));
    }
  }

  private static DefinitionVerdict verify(DetachedJws jws, byte[] payload, KeySet keys) {
    return switch (keys) {
      case KeySet.Published published -> {
        var ring = KeyRing.of(published);
        var signer = ring.signer(jws, payload);
        yield signer.isPresent()
            ? new DefinitionVerdict.Valid(signer.get().thumbprint())
            : new Invalid(whyNot(jws, ring));
      }
      case KeySet.Withdrawn _ -> new KeyUnreachable("The key's URL answers 404 or 410.", true);
      case KeySet.Unreachable(var reason) ->
          new KeyUnreachable("The key could not be read: " + reason, false);
      case KeySet.CrossOrigin _ ->
          new KeyUnreachable("The key's URL redirects to another origin.", false);
    };
  }

  private static String whyNot(DetachedJws jws, KeyRing ring) {
    if (ring.keys().stream().noneMatch(key -> key.algorithm() == jws.algorithm())) {
      return "No published key fits %s. Muster takes P-256, Ed25519, and RSA of %d to %d bits."
          .formatted(
              jws.algorithm().joseName(),
              VerificationKey.MIN_RSA_BITS,
              VerificationKey.MAX_RSA_BITS);
    }
    return ring.knows(jws.kid()) || ring.keys().stream().anyMatch(key -> key.kid() == null)
        ? "The signature does not match the definition's canonical form under any published key."
        : "No published key has the signature's \"kid\".";
  }
}
