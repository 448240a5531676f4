package io.muster.cli.signing;

import io.muster.cards.NotJsonException;
import io.muster.cli.terminal.Failure;
import io.muster.definitions.Definition;
import io.muster.signatures.DefinitionVerdict;
import io.muster.signatures.NotCanonicalizableException;
import io.muster.signatures.SigningKey;

/** Signs definitions and reads their verdicts, failing with a reason that a person can act on. */
public final class Definitions {
  private Definitions() {}

  public static String sign(byte[] document, String name, SigningKey key) {
    if (document.length > Definition.MAX_BYTES) {
      throw Failure.negative("too_large", name + " is over 512 KiB.");
    }
    try {
      return key.signDefinition(document);
    } catch (NotJsonException e) {
      throw Failure.negative(
          "not_json", "Only JSON can be signed, and " + name + " " + e.reason() + ".");
    } catch (NotCanonicalizableException e) {
      throw Failure.negative("not_canonicalizable", "Cannot sign " + name + ". " + e.getMessage());
    }
  }

  /** Returns the thumbprint of the key that signed. */
  public static String requireValid(DefinitionVerdict verdict) {
    return switch (verdict) {
      case DefinitionVerdict.Valid(var thumbprint) -> thumbprint;
      case DefinitionVerdict.Invalid(var reason) ->
          throw Failure.negative("signature_invalid", reason);
      case DefinitionVerdict.KeyUnreachable(var reason, _) ->
          throw Failure.negative("key_unreachable", reason);
      case DefinitionVerdict.Unsigned _ -> throw Failure.negative("unsigned", "It is not signed.");
    };
  }
}
