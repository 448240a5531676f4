package io.muster.api.directory;

import io.muster.cards.Problem;
import io.muster.signatures.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that Muster would make of a card, without listing it. */
public record CheckReport(
    CheckedCard card,
    List<String> traits,
    Verdict signature,
    DomainFile domainFile,
    @Nullable ListingRef listing,
    List<Problem> problems) {

  /** {@code ok} means that the card would be listed. */
  public record CheckedCard(String url, boolean ok, boolean signed, int skills, int endpoints) {}

  /** {@code ok} means that the ERC-8004 file holds a well-formed registration. */
  public record DomainFile(boolean ok) {}
}
