package io.muster.search.text;

import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.GENERATE_NUMBER_PARTS;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.GENERATE_WORD_PARTS;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.PRESERVE_ORIGINAL;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.SPLIT_ON_CASE_CHANGE;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.STEM_ENGLISH_POSSESSIVE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;
import org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * Cuts text into the words that the index compares: split at punctuation, without case or accents,
 * and stemmed. Chinese, Japanese and Korean text becomes overlapping pairs of characters.
 */
public final class Words extends Analyzer {
  /** Also gives the parts of camelCase words and single CJK characters, so either form is found. */
  static final Words OF_DOCUMENTS = new Words(true);

  static final Words OF_QUERIES = new Words(false);

  private static final int PARTS = GENERATE_WORD_PARTS | GENERATE_NUMBER_PARTS;
  private static final int CJK =
      CJKBigramFilter.HAN
          | CJKBigramFilter.HIRAGANA
          | CJKBigramFilter.KATAKANA
          | CJKBigramFilter.HANGUL;

  /** {@code overlaps} means that it shares a character with the word before it. */
  record Word(String text, boolean overlaps) {}

  private final boolean withParts;

  private Words(boolean withParts) {
    this.withParts = withParts;
  }

  /** The text without case or accents. */
  public static String fold(String text) {
    return ICUFoldingFilter.NORMALIZER.normalize(text).strip();
  }

  List<Word> in(String text) {
    var words = new ArrayList<Word>();
    try (var tokens = tokenStream("", text)) {
      var term = tokens.addAttribute(CharTermAttribute.class);
      var offset = tokens.addAttribute(OffsetAttribute.class);
      tokens.reset();
      int previousEnd = 0;
      while (tokens.incrementToken()) {
        if (!term.isEmpty()) {
          words.add(new Word(term.toString(), offset.startOffset() < previousEnd));
          previousEnd = offset.endOffset();
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    var source = new StandardTokenizer();
    TokenStream words = new WordDelimiterGraphFilter(source, PARTS | STEM_ENGLISH_POSSESSIVE, null);
    if (withParts) {
      words =
          new WordDelimiterGraphFilter(
              words, PARTS | SPLIT_ON_CASE_CHANGE | PRESERVE_ORIGINAL, null);
    }
    words = new CJKBigramFilter(new ICUFoldingFilter(words), CJK, withParts);
    return new TokenStreamComponents(source, new SnowballFilter(words, new EnglishStemmer()));
  }
}
