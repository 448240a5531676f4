package io.muster.registry.listings;

import io.muster.cards.Card;
import io.muster.cards.CardReading;
import io.muster.cards.Problem;
import io.muster.cards.Traits;
import io.muster.signatures.CardSignatures;
import io.muster.signatures.Verdict;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Puts together what the fetch, the reading and the verdict say, alike for a check and a listing.
 */
public final class Findings {

  private Findings() {}

  public static List<String> traits(Card card, Verdict verdict, boolean claimed) {
    var traits = new TreeSet<>(card.traits());
    if (verdict.signed()) {
      traits.add(Traits.SIGNED);
    }
    if (claimed) {
      traits.add(Traits.CLAIMED);
    }
    return List.copyOf(traits);
  }

  public static List<Problem> problems(
      List<Problem> fetchWarnings, CardReading reading, Verdict verdict) {
    return Stream.of(
            CardSignatures.problem(verdict).stream(),
            fetchWarnings.stream(),
            reading.problems().stream())
        .flatMap(problems -> problems)
        .toList();
  }
}
