package io.muster.cards;

import java.util.List;

/** The result of reading a card's bytes. */
public sealed interface CardReading {

  /** Every problem found, errors and warnings. */
  List<Problem> problems();

  record Accepted(Card card, List<Problem> problems) implements CardReading {}

  /** At least one problem is an error. None quotes a value of the card. */
  record Refused(List<Problem> problems) implements CardReading {}
}
