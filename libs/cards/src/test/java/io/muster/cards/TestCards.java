package io.muster.cards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Cards written with single quotes, so that tests stay readable. */
final class TestCards {
  private TestCards() {}

  static byte[] json(String singleQuoted) {
    return singleQuoted.replace('\'', '"').getBytes(UTF_8);
  }

  /** Reads a card that has a name and these members. */
  static CardReading read(String members) {
    return CardReader.read(json("{'name':'Ferry'," + members + "}"));
  }

  static Card card(String members) {
    var reading = read(members);
    assertThat(reading).isInstanceOf(CardReading.Accepted.class);
    return ((CardReading.Accepted) reading).card();
  }

  static List<String> paths(CardReading reading, ProblemCode code) {
    return reading.problems().stream().filter(found -> found.is(code)).map(Problem::path).toList();
  }
}
