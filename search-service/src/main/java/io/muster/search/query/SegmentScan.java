package io.muster.search.query;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import io.muster.search.index.Filter;
import io.muster.search.index.Segment;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.FixedBitSet;

/**
 * One search's work in one segment. It intersects bit sets in place of running a Lucene query,
 * since the exact total, the facets and the page then all come from one set of matches.
 */
final class SegmentScan {
  private static final BytesRef NO_NAME = new BytesRef();

  private record WeightedTerm(PostingsEnum postings, int weight) {}

  private final Segment segment;
  private final Map<String, Optional<TermsEnum>> lookedUp = new HashMap<>();
  private final FixedBitSet matches;

  SegmentScan(Segment segment, List<List<String>> required) throws IOException {
    this.segment = segment;
    matches = segment.live().clone();
    var withAny = new FixedBitSet(matches.length());
    for (var group : required) {
      withAny.clear();
      for (var term : group) {
        addDocumentsWith(term, withAny);
      }
      matches.and(withAny);
      if (matches.scanIsEmpty()) {
        break;
      }
    }
  }

  /** The segment is newest first, so all after the first that is too old goes with it. */
  void keepUpdatedAfter(Instant time) {
    var updated = segment.columns().updated();
    int doc = next(0);
    while (doc != NO_MORE_DOCS
        && Instant.EPOCH.plus(updated[doc], ChronoUnit.MICROS).isAfter(time)) {
      doc = next(doc + 1);
    }
    if (doc != NO_MORE_DOCS) {
      matches.clear(doc, matches.length());
    }
  }

  int count() {
    return matches.cardinality();
  }

  void countBy(Filter facet, Map<String, Long> counts) {
    for (var value : segment.columns().facets().getOrDefault(facet, Map.of()).entrySet()) {
      long count = value.getValue().countIn(matches);
      if (count > 0) {
        counts.merge(value.getKey(), count, Long::sum);
      }
    }
  }

  int documentsWith(String term) throws IOException {
    var found = lookUp(term);
    return found.isPresent() ? found.get().docFreq() : 0;
  }

  void collectByUpdate(TopHits top) {
    var updated = segment.columns().updated();
    // The segment is in this order already, so the first that is too late ends it.
    for (int doc = next(0);
        doc != NO_MORE_DOCS && !top.isLater(-updated[doc]);
        doc = next(doc + 1)) {
      if (!top.countIfEarlier(-updated[doc])) {
        offer(top, doc, -updated[doc], NO_NAME);
      }
    }
  }

  void collectByName(TopHits top) throws IOException {
    var starts = segment.columns().nameStart();
    var names = segment.names();
    for (int doc = next(0); doc != NO_MORE_DOCS; doc = next(doc + 1)) {
      long rank = starts[doc];
      if (!top.isLater(rank) && !top.countIfEarlier(rank) && names.advanceExact(doc)) {
        offer(top, doc, rank, BytesRef.deepCopyOf(names.binaryValue()));
      }
    }
  }

  void collectByScore(TopHits top, List<String> scored, byte[] weights) throws IOException {
    var present = new ArrayList<WeightedTerm>();
    for (int i = 0; i < weights.length; i++) {
      var found = lookUp(scored.get(i));
      if (found.isPresent()) {
        present.add(new WeightedTerm(found.get().postings(null, PostingsEnum.FREQS), weights[i]));
      }
    }
    var terms = present.toArray(WeightedTerm[]::new);
    var ids = segment.columns().idLow();
    for (int doc = next(0); doc != NO_MORE_DOCS; doc = next(doc + 1)) {
      // Scores often tie, so part of the id goes in the rank too.
      long rank = (-score(terms, doc) << Integer.SIZE) | Integer.toUnsignedLong((int) ids[doc]);
      if (!top.isLater(rank) && !top.countIfEarlier(rank)) {
        offer(top, doc, rank, NO_NAME);
      }
    }
  }

  /** Undoes what {@link #collectByScore} made of a score. */
  static long scoreOf(Position position) {
    return -(position.rank() >> Integer.SIZE);
  }

  private static long score(WeightedTerm[] terms, int doc) throws IOException {
    long score = 0;
    for (var term : terms) {
      var postings = term.postings;
      if ((postings.docID() < doc ? postings.advance(doc) : postings.docID()) == doc) {
        score += (long) term.weight * postings.freq();
      }
    }
    return score;
  }

  private void offer(TopHits top, int doc, long rank, BytesRef name) {
    var id = new UUID(segment.columns().idHigh()[doc], segment.columns().idLow()[doc]);
    top.offer(new TopHits.Candidate(new Position(rank, name, id), segment, doc));
  }

  private int next(int from) {
    return from < matches.length() ? matches.nextSetBit(from) : NO_MORE_DOCS;
  }

  private void addDocumentsWith(String term, FixedBitSet documents) throws IOException {
    var inMemory = segment.columns().facetTerms().get(term);
    if (inMemory != null) {
      inMemory.addTo(documents);
      return;
    }
    var found = lookUp(term);
    if (found.isPresent()) {
      documents.or(found.get().postings(null, PostingsEnum.NONE));
    }
  }

  private Optional<TermsEnum> lookUp(String term) throws IOException {
    var found = lookedUp.get(term);
    if (found == null) {
      var terms = segment.terms();
      found = terms.seekExact(new BytesRef(term)) ? Optional.of(terms) : Optional.empty();
      lookedUp.put(term, found);
    }
    return found;
  }
}
