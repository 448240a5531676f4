package io.muster.signatures;

/** Verdicts in plain words, for pages and the command line. They quote nothing from the card. */
public final class VerdictText {
  private VerdictText() {}

  public static String explain(Verdict verdict) {
    var code = verdict.code();
    if (code != null) {
      return fault(code).finding();
    }
    if (!verdict.signed()) {
      return "The card is not signed, so nothing shows that it is as its publisher wrote it.";
    }
    return verdict.keySource() == Verdict.KeySource.EMBEDDED
        ? "The signature is valid, by a key embedded in the card. That shows that the card is"
            + " whole, not who signed it."
        : "The signature is valid, by a key that the card's own origin publishes.";
  }

  static String remedy(String code) {
    return fault(code).remedy();
  }

  private record Fault(String finding, String remedy) {}

  private static Fault fault(String code) {
    return switch (code) {
      case "signature_mismatch" ->
          new Fault(
              "The signature does not match the card, which may have changed since it was signed.",
              "Sign the card again after every change, as it is served, with `muster sign`.");
      case "key_not_found" ->
          new Fault(
              "The key that signed the card is not in the publisher's key set.",
              "Serve the public key under the signature's \"kid\" at its \"jku\", or sign again"
                  + " with a key that is there.");
      case "signature_partial" ->
          new Fault(
              "The signature leaves out parts of the card, which anyone could have added.",
              "See \"unsigned_paths\". Sign the whole card with `muster sign`, or remove them.");
      case "signature_malformed" ->
          new Fault(
              "What the card gives as a signature is not a JWS.",
              "Make \"signatures\" an array of objects with \"protected\" and \"signature\" in"
                  + " base64url, as `muster sign` does.");
      case "alg_unsupported" ->
          new Fault(
              "The signature uses an algorithm that Muster does not accept for cards.",
              "Sign with ES256 or EdDSA (Ed25519).");
      case "crit_unsupported" ->
          new Fault(
              "The signature depends on an extension that Muster does not support.",
              "Sign without a \"crit\" header.");
      case "key_missing" ->
          new Fault(
              "The signature gives no key to check it with.",
              "Put a \"jku\" on the card's own origin, or a public \"jwk\", in the protected"
                  + " header.");
      case "jku_cross_origin" ->
          new Fault(
              "The signature's key is not on the card's own origin, so it could be anyone's.",
              "Serve the key set on the card's origin, with no redirect away from it, and sign"
                  + " with its absolute URL as the \"jku\".");
      case Verdict.KEY_UNREACHABLE ->
          new Fault(
              "The publisher's key set could not be read, so the signature is unchecked.",
              "Serve a JWK Set of at most 64 KiB at the \"jku\", and let robots.txt allow it.");
      case "not_canonicalizable" ->
          new Fault(
              "The card has no canonical form (RFC 8785), so no signature can cover it.",
              "Remove repeated keys and lone surrogates, write numbers that a double cannot hold"
                  + " as strings, and sign again.");
      default -> new Fault("The signature could not be verified.", "Sign the card again.");
    };
  }
}
