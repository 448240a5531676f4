package io.muster.search.query;

import io.muster.search.index.Segment;
import io.muster.search.index.Snapshots.Snapshot;
import io.muster.search.query.Results.Hit;
import io.muster.search.query.TopHits.Candidate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.lucene.index.BinaryDocValues;

/** Runs one search over every segment of a snapshot. */
final class SnapshotSearch {
  private static final int MOST_FACET_VALUES = 100;
  private static final int WEIGHT_STEPS = 4;

  private final Snapshot snapshot;
  private final Search search;
  private final List<SegmentScan> scans = new ArrayList<>();

  SnapshotSearch(Snapshot snapshot, Search search) {
    this.snapshot = snapshot;
    this.search = search;
  }

  Results run() throws IOException {
    for (var segment : snapshot.segments()) {
      var scan = new SegmentScan(segment, search.required());
      if (search.updatedAfter() != null) {
        scan.keepUpdatedAfter(search.updatedAfter());
      }
      scans.add(scan);
    }
    var after = search.after();
    var weights = after == null ? weights() : after.weights();
    var top = new TopHits(search.limit(), after == null ? null : after.last());
    long total = 0;
    // Later segments hold newer documents, which lets the earlier ones stop sooner.
    for (var scan : scans.reversed()) {
      int count = scan.count();
      total += count;
      if (count > 0) {
        switch (search.order()) {
          case RELEVANCE -> scan.collectByScore(top, search.scored(), weights);
          case NAME -> scan.collectByName(top);
          case UPDATED -> scan.collectByUpdate(top);
        }
      }
    }
    var page = top.inOrder();
    var next =
        top.earlier() + page.size() < total
            ? new Cursor(search.fingerprint(), page.getLast().position(), weights).encode()
            : null;
    return new Results(hits(page, weights), total, top.earlier(), next, facets());
  }

  /** BM25's inverse document frequency, in whole numbers so that sums are exact. */
  private byte[] weights() throws IOException {
    var weights = new byte[search.scored().size()];
    for (int i = 0; i < weights.length; i++) {
      double having = 0.5;
      for (var scan : scans) {
        having += scan.documentsWith(search.scored().get(i));
      }
      double rarity = Math.log((snapshot.reader().maxDoc() + 1) / having);
      weights[i] = (byte) Math.ceil(WEIGHT_STEPS * rarity);
    }
    return weights;
  }

  private Map<String, Map<String, Long>> facets() {
    var facets = new TreeMap<String, Map<String, Long>>();
    for (var facet : search.facets()) {
      var counts = new HashMap<String, Long>();
      scans.forEach(scan -> scan.countBy(facet, counts));
      var mostFirst = new LinkedHashMap<String, Long>();
      counts.entrySet().stream()
          .sorted(
              Map.Entry.<String, Long>comparingByValue()
                  .reversed()
                  .thenComparing(Map.Entry.comparingByKey()))
          .limit(MOST_FACET_VALUES)
          .forEach(count -> mostFirst.put(count.getKey(), count.getValue()));
      facets.put(facet.code(), mostFirst);
    }
    return facets;
  }

  /** The mean impact of the text's words, by weight. The last term, its whole name, is a bonus. */
  private static int relevance(Candidate hit, byte[] weights) {
    if (weights.length == 0) {
      return 0;
    }
    long ofWords = 0;
    for (int i = 0; i < weights.length - 1; i++) {
      ofWords += weights[i];
    }
    return Math.clamp(SegmentScan.scoreOf(hit.position()) / Math.max(1, ofWords), 1, 100);
  }

  private List<Hit> hits(List<Candidate> page, byte[] weights) throws IOException {
    var hits = new Hit[page.size()];
    var opened = new IdentityHashMap<Segment, BinaryDocValues>();
    // Doc values can only be read forwards.
    var byDocument =
        IntStream.range(0, hits.length)
            .boxed()
            .sorted(Comparator.comparingInt(i -> page.get(i).doc()));
    for (int i : byDocument.toList()) {
      var segment = page.get(i).segment();
      var json = opened.get(segment);
      if (json == null) {
        json = segment.json(search.rendering());
        opened.put(segment, json);
      }
      json.advanceExact(page.get(i).doc());
      var bytes = json.binaryValue();
      hits[i] =
          new Hit(
              segment.kind(page.get(i).doc()),
              Arrays.copyOfRange(bytes.bytes, bytes.offset, bytes.offset + bytes.length),
              relevance(page.get(i), weights));
    }
    return List.of(hits);
  }
}
