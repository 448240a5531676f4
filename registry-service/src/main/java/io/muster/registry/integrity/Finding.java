package io.muster.registry.integrity;

import io.muster.api.areg.Integrity.State;
import io.muster.events.CallVerified.Answer;
import io.muster.events.CallVerified.DefinitionChecked;
import io.muster.events.CallVerified.Unreachable;
import io.muster.signatures.DefinitionVerdict;
import org.jspecify.annotations.Nullable;

/** What a fresh fetch says about a published entry. */
record Finding(State state, @Nullable String detail) {

  static Finding of(Answer answer, String publishedDigest) {
    return switch (answer) {
      case Unreachable(var cause) ->
          new Finding(
              State.UNREACHABLE, "The definition could not be fetched (" + cause.code() + ").");
      case DefinitionChecked(var definition, _) when !definition.digest().equals(publishedDigest) ->
          new Finding(State.CHANGED, "The definition's digest is now " + definition.digest() + ".");
      case DefinitionChecked(_, var verdict) -> ofUnchanged(verdict);
      default ->
          throw new IllegalStateException("A definition was answered with " + answer.getClass());
    };
  }

  // These bytes and this signature verified once, so only the keys can be to blame.
  private static Finding ofUnchanged(DefinitionVerdict verdict) {
    return switch (verdict) {
      case DefinitionVerdict.Valid _, DefinitionVerdict.Unsigned _ ->
          new Finding(State.INTACT, null);
      case DefinitionVerdict.Invalid _ ->
          new Finding(State.KEY_WITHDRAWN, "The key that signed it is no longer published.");
      case DefinitionVerdict.KeyUnreachable key when key.withdrawn() ->
          new Finding(State.KEY_WITHDRAWN, "The key's URL answers that it is gone.");
      case DefinitionVerdict.KeyUnreachable _ ->
          new Finding(
              State.UNREACHABLE, "The definition is unchanged, but its key could not be fetched.");
    };
  }
}
