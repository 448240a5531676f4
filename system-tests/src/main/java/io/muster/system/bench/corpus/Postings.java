package io.muster.system.bench.corpus;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which records have which terms, as the generator knows it: the truth to hold answers to. */
public final class Postings {
  private final Map<String, BitSet> recordsByTerm = new HashMap<>();

  void add(int record, Collection<String> terms) {
    terms.forEach(term -> recordsByTerm.computeIfAbsent(term, _ -> new BitSet()).set(record));
  }

  public BitSet with(String term) {
    return (BitSet) recordsByTerm.getOrDefault(term, new BitSet()).clone();
  }

  public BitSet withAll(List<String> terms) {
    var records = with(terms.getFirst());
    terms.forEach(term -> records.and(with(term)));
    return records;
  }
}
