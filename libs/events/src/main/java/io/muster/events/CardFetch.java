package io.muster.events;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.muster.cards.Problem;
import io.muster.cards.Registration;
import io.muster.signatures.KeySet;
import java.util.List;
import java.util.Map;

/** What the crawler found at a card URL. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(CardFetch.Served.class),
  @JsonSubTypes.Type(CardFetch.Failed.class)
})
public sealed interface CardFetch {

  /**
   * An acceptable card, with the evidence to verify it.
   *
   * @param cardUrl the listing that it belongs to: the URL asked for, or the normalised final URL
   *     after a redirect to another origin
   * @param card the exact bytes; after a 304, the stored ones
   * @param keySets by the {@code jku} as the signature writes it
   * @param warnings about the fetch alone, since whoever has the bytes can read the card's own
   */
  record Served(
      String cardUrl,
      byte[] card,
      Map<String, KeySet> keySets,
      List<Registration> registrations,
      List<Problem> warnings)
      implements CardFetch {}

  /**
   * No card, or a refused one, whose bytes go no further.
   *
   * @param optedOut whether robots.txt names a rule against the card, as opposed to failing
   */
  record Failed(List<Problem> problems, boolean optedOut) implements CardFetch {}
}
