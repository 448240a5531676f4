package io.muster.system.bench.corpus;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Made-up words, drawn by Zipf's law as real ones are. None is a prefix or a stem of another. */
final class Vocabulary {
  private static final String CONSONANTS = "bdfgklmnprtvz";
  private static final String VOWELS = "aou";

  private final List<String> words;
  private final Random random;

  Vocabulary(int size, Random random) {
    this.random = random;
    words = Stream.generate(this::invent).distinct().limit(size).toList();
  }

  /** A log-uniform rank has a probability of about 1 / rank. */
  String word() {
    return words.get((int) Math.pow(words.size() + 1, random.nextDouble()) - 1);
  }

  List<String> words(int count) {
    return Stream.generate(this::word).limit(count).toList();
  }

  List<String> distinctWords(int count) {
    return Stream.generate(this::word).distinct().limit(count).toList();
  }

  private String invent() {
    var word = new StringBuilder();
    for (int syllable = 0; syllable < 3; syllable++) {
      word.append(CONSONANTS.charAt(random.nextInt(CONSONANTS.length())));
      word.append(VOWELS.charAt(random.nextInt(VOWELS.length())));
    }
    return word.toString();
  }
}
