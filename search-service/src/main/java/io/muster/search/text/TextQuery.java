package io.muster.search.text;

import io.muster.search.text.Words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;

/**
 * What a user's text asks of the index. No character of it is syntax.
 *
 * @param required a match holds at least one word of each group
 * @param scored the terms that add to a match's rank
 */
public record TextQuery(List<List<String>> required, List<String> scored) {
  private static final Pattern PASTED_URL = Pattern.compile("(?i)\\bhttps?://([^\\s/:?#]+)\\S*");
  private static final int LONGEST_WHOLE_NAME = 200;

  public static TextQuery allOf(String text) {
    var words = Words.OF_QUERIES.in(PASTED_URL.matcher(text).replaceAll("$1"));
    var scored =
        Stream.concat(words.stream().map(Word::text), Stream.of(wholeName(words))).distinct();
    // Text without a word asks for one of nothing, which no document has.
    return new TextQuery(words.isEmpty() ? List.of(List.of()) : required(words), scored.toList());
  }

  public static TextQuery anyOf(String text) {
    var all = allOf(text);
    var words = all.required.stream().flatMap(List::stream).distinct().toList();
    return new TextQuery(List.of(words), all.scored);
  }

  static String wholeName(List<Word> words) {
    var name = String.join(" ", words.stream().map(Word::text).toList());
    return "name=" + name.substring(0, Math.min(name.length(), LONGEST_WHOLE_NAME));
  }

  /**
   * Every word but the likes of "the". CJK text has no spaces, so a pair inside a run may straddle
   * two words: it is enough that each character is in some pair that matches.
   */
  private static List<List<String>> required(List<Word> words) {
    boolean onlyStopWords = words.stream().allMatch(TextQuery::isStopWord);
    var groups = new ArrayList<List<String>>();
    for (int i = 0; i < words.size(); i++) {
      var word = words.get(i);
      if (word.overlaps() && i + 1 < words.size() && words.get(i + 1).overlaps()) {
        groups.add(List.of(word.text(), words.get(i + 1).text()));
      } else if (onlyStopWords || !isStopWord(word)) {
        groups.add(List.of(word.text()));
      }
    }
    return groups.stream().distinct().toList();
  }

  private static boolean isStopWord(Word word) {
    return EnglishAnalyzer.ENGLISH_STOP_WORDS_SET.contains(word.text());
  }
}
