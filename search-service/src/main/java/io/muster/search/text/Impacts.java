package io.muster.search.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How much each word says about one document, from 1 to 100: BM25F, with fixed typical lengths in
 * place of the collection's averages. It depends on nothing but the document, so every replica
 * computes the same number, once, when it indexes.
 */
public final class Impacts {
  private static final int HIGHEST = 100;
  private static final double SATURATION = 3;
  private static final double LENGTH_EFFECT = 0.6;
  private static final int OF_WHOLE_NAME = 50;

  /** Where in a document some text stands. */
  public enum Part {
    NAME(6, 3),
    DESCRIPTION(2, 35),
    TAGS(2, 15),
    SKILL_NAMES(2, 15),
    SKILL_DESCRIPTIONS(1, 80),
    EXAMPLES(0.5, 40),
    PROVIDER(2, 3),
    HOST(2, 3);

    private final double weight;
    private final int typicalWords;

    Part(double weight, int typicalWords) {
      this.weight = weight;
      this.typicalWords = typicalWords;
    }
  }

  private final Map<String, Double> frequencies = new HashMap<>();
  private final Map<String, Integer> wholeNames = new HashMap<>();

  public Impacts add(Part part, List<String> texts) {
    var words = Words.OF_DOCUMENTS.in(String.join("\n", texts));
    double each =
        part.weight / (1 - LENGTH_EFFECT + LENGTH_EFFECT * words.size() / part.typicalWords);
    words.forEach(word -> frequencies.merge(word.text(), each, Double::sum));
    return this;
  }

  /** Adds text that identifies the document, so that a query for exactly it ranks higher. */
  public Impacts addName(Part part, String name) {
    wholeNames.put(TextQuery.wholeName(Words.OF_QUERIES.in(name)), OF_WHOLE_NAME);
    return add(part, List.of(name));
  }

  public Map<String, Integer> byWord() {
    var impacts = new HashMap<>(wholeNames);
    frequencies.forEach((word, frequency) ->
        impacts.put(word, (int) Math.ceil(HIGHEST * frequency / (frequency + SATURATION))));
    return impacts;
  }
}
