package io.muster.search.index;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.util.FixedBitSet;

/** The documents of one segment that have a facet's value, held in memory. */
public sealed interface DocSet {
  /** Rarer values are lists, so that publishers who invent values cannot fill the heap. */
  int DENSE_FROM_ONE_IN = 128;

  void addTo(FixedBitSet documents);

  long countIn(FixedBitSet documents);

  boolean contains(int doc);

  static DocSet of(PostingsEnum postings, int count, int maxDoc) throws IOException {
    if (count >= maxDoc / DENSE_FROM_ONE_IN) {
      var bits = new FixedBitSet(maxDoc);
      bits.or(postings);
      return new Dense(bits);
    }
    var docs = new int[count];
    for (int i = 0; i < count; i++) {
      docs[i] = postings.nextDoc();
    }
    return new Sparse(docs);
  }

  record Dense(FixedBitSet bits) implements DocSet {
    @Override
    public void addTo(FixedBitSet documents) {
      documents.or(bits);
    }

    @Override
    public long countIn(FixedBitSet documents) {
      return FixedBitSet.intersectionCount(bits, documents);
    }

    @Override
    public boolean contains(int doc) {
      return bits.get(doc);
    }
  }

  record Sparse(int[] docs) implements DocSet {
    @Override
    public void addTo(FixedBitSet documents) {
      for (int doc : docs) {
        documents.set(doc);
      }
    }

    @Override
    public long countIn(FixedBitSet documents) {
      long count = 0;
      for (int doc : docs) {
        count += documents.get(doc) ? 1 : 0;
      }
      return count;
    }

    @Override
    public boolean contains(int doc) {
      return Arrays.binarySearch(docs, doc) >= 0;
    }
  }
}
