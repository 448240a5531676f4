package io.muster.signatures;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.JsonDocument;
import io.muster.cards.Problem;
import io.muster.cards.ProblemCode;
import io.muster.cards.SafeText;
import io.muster.cards.WebUrl;
import io.muster.signatures.DetachedJws.UnsupportedException;
import io.muster.signatures.Verdict.KeySource;
import io.muster.signatures.Verdict.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the verdict on an Agent Card's signatures. It never throws, whatever the card holds. */
public final class CardSignatures {
  private static final int MAX_KID_LENGTH = 256;
  private static final KeySet NOT_FETCHED = new KeySet.Unreachable("it was not fetched");

  private final SignedCard card;
  private final Function<DetachedJws, Optional<KeySet>> trustedKeys;

  private CardSignatures(SignedCard card, Function<DetachedJws, Optional<KeySet>> trustedKeys) {
    this.card = card;
    this.trustedKeys = trustedKeys;
  }

  /** The key sets that {@link #verify} needs: each {@code jku} on the card's origin, as written. */
  public static List<String> keySetUrls(byte[] card, WebUrl servedFrom) {
    var urls = new ArrayList<String>();
    for (var signature : read(card).map(SignedCard::signatures).orElse(List.of())) {
      try {
        var jku = jws(signature).jku();
        if (jku != null && isOn(servedFrom, jku) && !urls.contains(jku)) {
          urls.add(jku);
        }
      } catch (UnsupportedException e) {
        // No key would change the verdict on this one.
      }
    }
    return List.copyOf(urls);
  }

  /**
   * Verifies a card that was served from a URL, of which only the origin matters.
   *
   * @param keySets what was found at each of {@link #keySetUrls}
   */
  public static Verdict verify(byte[] card, WebUrl servedFrom, Map<String, KeySet> keySets) {
    return decide(
        card,
        jws ->
            Optional.ofNullable(jws.jku())
                .filter(jku -> isOn(servedFrom, jku))
                .map(jku -> keySets.getOrDefault(jku, NOT_FETCHED)));
  }

  /** Verifies with these keys and no others, whichever the card names or embeds. */
  public static Verdict verifyWith(byte[] card, KeySet keys) {
    return decide(card, _ -> Optional.of(keys));
  }

  /**
   * Verifies as far as the card alone allows: a signature with a jku is {@code key_unreachable}.
   */
  public static Verdict verifyOffline(byte[] card) {
    return decide(card, jws -> Optional.ofNullable(jws.jku()).map(_ -> NOT_FETCHED));
  }

  private static Verdict decide(byte[] bytes, Function<DetachedJws, Optional<KeySet>> trustedKeys) {
    return read(bytes)
        .flatMap(card ->
            card.signatures().stream()
                .map(new CardSignatures(card, trustedKeys)::verdict)
                .min(Comparator.comparingInt(CardSignatures::rank)))
        .orElse(Verdict.UNSIGNED);
  }

  /** A warning that says how to fix an invalid or unsupported signature. */
  public static Optional<Problem> problem(Verdict verdict) {
    return Optional.ofNullable(verdict.code())
        .map(code ->
            new Problem(
                code,
                Problem.Severity.WARNING,
                VerdictText.explain(verdict) + " " + VerdictText.remedy(code),
                "/" + SignedCard.SIGNATURES));
  }

  /** Whether the official A2A SDKs compute the bytes that Muster signs, and so can verify them. */
  public static boolean sdksAgreeOn(byte[] card) {
    var signed = new SignedCard(JsonDocument.parse(card));
    return Arrays.equals(signed.payload(Form.JCS).bytes(), signed.payload(Form.SDK).bytes());
  }

  private Verdict verdict(JsonNode signature) {
    DetachedJws jws;
    try {
      jws = jws(signature);
    } catch (UnsupportedException e) {
      return failure(Result.UNSUPPORTED, e.code(), null, null);
    }
    try {
      card.payload(Form.JCS);
    } catch (NotCanonicalizableException e) {
      return failure(Result.UNSUPPORTED, ProblemCode.NOT_CANONICALIZABLE, null, jws);
    }
    // The key set comes first, so that its owner can withdraw a key that is also embedded.
    var trusted = trustedKeys.apply(jws);
    if (trusted.isPresent()) {
      return againstKeySet(jws, trusted.get());
    }
    var embedded = KeyRing.embedded(jws.header().path("jwk"));
    if (!embedded.keys().isEmpty()) {
      return match(jws, embedded, KeySource.EMBEDDED)
          .orElse(failure(Result.INVALID, ProblemCode.SIGNATURE_MISMATCH, KeySource.EMBEDDED, jws));
    }
    return jws.jku() == null
        ? failure(Result.UNSUPPORTED, ProblemCode.KEY_MISSING, null, jws)
        : againstKeySet(jws, new KeySet.CrossOrigin());
  }

  private Verdict againstKeySet(DetachedJws jws, KeySet keys) {
    var source = jws.jku() == null && jws.header().has("jwk") ? KeySource.EMBEDDED : KeySource.JKU;
    return switch (keys) {
      case KeySet.Published published -> {
        var ring = KeyRing.of(published);
        var code =
            ring.knows(jws.kid()) ? ProblemCode.SIGNATURE_MISMATCH : ProblemCode.KEY_NOT_FOUND;
        yield match(jws, ring, source).orElseGet(() -> failure(Result.INVALID, code, source, jws));
      }
      case KeySet.Withdrawn _ -> failure(Result.INVALID, ProblemCode.KEY_NOT_FOUND, source, jws);
      case KeySet.Unreachable _ ->
          failure(Result.UNSUPPORTED, ProblemCode.KEY_UNREACHABLE, source, jws);
      case KeySet.CrossOrigin _ ->
          failure(Result.UNSUPPORTED, ProblemCode.JKU_CROSS_ORIGIN, source, jws);
    };
  }

  private Optional<Verdict> match(DetachedJws jws, KeyRing ring, KeySource source) {
    byte[] tried = {};
    for (var form : Form.values()) {
      var payload = card.payload(form);
      var signer =
          Arrays.equals(payload.bytes(), tried)
              ? Optional.<VerificationKey>empty()
              : ring.signer(jws, payload.bytes());
      if (signer.isPresent()) {
        boolean whole = payload.unsignedPaths().isEmpty();
        return Optional.of(
            new Verdict(
                whole ? Result.VALID : Result.UNSUPPORTED,
                whole ? null : ProblemCode.SIGNATURE_PARTIAL.code(),
                form.label(),
                source,
                kid(jws),
                signer.get().thumbprint(),
                payload.unsignedPaths()));
      }
      tried = payload.bytes();
    }
    return Optional.empty();
  }

  /** Lower decides. Within a result, the verdict that tells the most comes first. */
  private static int rank(Verdict verdict) {
    if (verdict.signed()) {
      return verdict.keySource() == KeySource.JKU ? 0 : 1;
    }
    if (verdict.result() == Result.INVALID) {
      return 2;
    }
    if (Verdict.KEY_UNREACHABLE.equals(verdict.code())) {
      return 3;
    }
    return verdict.unsignedPaths().isEmpty() ? 5 : 4;
  }

  private static DetachedJws jws(JsonNode signature) throws UnsupportedException {
    var header = signature.path("protected");
    var value = signature.path("signature");
    if (!header.isTextual() || !value.isTextual()) {
      throw new UnsupportedException(ProblemCode.SIGNATURE_MALFORMED);
    }
    var jws = DetachedJws.parse(header.textValue(), value.textValue());
    if (!jws.algorithm().signsCards()) {
      throw new UnsupportedException(ProblemCode.ALG_UNSUPPORTED);
    }
    if (signature.path("header").has("crit")) {
      throw new UnsupportedException(ProblemCode.CRIT_UNSUPPORTED);
    }
    return jws;
  }

  private static Verdict failure(
      Result result, ProblemCode code, @Nullable KeySource source, @Nullable DetachedJws jws) {
    return new Verdict(
        result, code.code(), null, source, jws == null ? null : kid(jws), null, List.of());
  }

  private static @Nullable String kid(DetachedJws jws) {
    var kid = jws.kid();
    return kid == null ? null : SafeText.of(kid, MAX_KID_LENGTH);
  }

  private static boolean isOn(WebUrl origin, String jku) {
    try {
      return WebUrl.parse(jku).sameOrigin(origin);
    } catch (InvalidUrlException e) {
      return false;
    }
  }

  private static Optional<SignedCard> read(byte[] card) {
    return JsonDocument.tryParse(card).map(SignedCard::new);
  }
}
