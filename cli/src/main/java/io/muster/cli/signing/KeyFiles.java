package io.muster.cli.signing;

import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import io.muster.signatures.KeySet;
import io.muster.signatures.PublicKeys;
import io.muster.signatures.SigningKey;
import io.muster.signatures.Verdict;
import io.muster.signatures.VerdictText;
import java.nio.file.Path;

/** Reads the files that {@code keygen} writes. */
public final class KeyFiles {
  public static final String DEFAULT_PRIVATE = "muster-key.jwk";

  private KeyFiles() {}

  public static SigningKey privateKey(Session session, Path file) {
    if (file.toString().equals(DEFAULT_PRIVATE) && !session.files().exists(file)) {
      throw Failure.usage(
          "There is no " + file + " here. Run muster keygen, or name a key with --key.");
    }
    try {
      return SigningKey.parse(session.files().text(file));
    } catch (IllegalArgumentException e) {
      throw Failure.usage("Cannot sign with " + file + ". " + e.getMessage());
    }
  }

  public static KeySet publicKeys(Session session, Path file) {
    var keys = PublicKeys.read(session.files().read(file));
    if (keys instanceof KeySet.Unreachable(var reason)) {
      throw Failure.usage("Cannot use " + file + ": " + reason + ".");
    }
    return keys;
  }

  /** A verdict that was reached with the keys in a file, and says nothing about any origin. */
  public static String explain(Verdict verdict, Path keys) {
    return verdict.signed()
        ? "The signature is valid, by a key in " + keys + "."
        : VerdictText.explain(verdict);
  }
}
