package io.muster.search.index;

import java.util.Iterator;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;

/** Hands Lucene finished terms, with each one's impact in the place of its frequency. */
final class TermsWithImpacts extends TokenStream {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
  private final Iterator<Map.Entry<String, Integer>> remaining;

  TermsWithImpacts(Map<String, Integer> impacts) {
    remaining = impacts.entrySet().iterator();
  }

  @Override
  public boolean incrementToken() {
    if (!remaining.hasNext()) {
      return false;
    }
    var next = remaining.next();
    clearAttributes();
    term.append(next.getKey());
    frequency.setTermFrequency(next.getValue());
    return true;
  }
}
