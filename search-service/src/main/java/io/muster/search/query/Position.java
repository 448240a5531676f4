package io.muster.search.query;

import java.util.UUID;
import org.apache.lucene.util.BytesRef;

/**
 * Where a document stands in a search's order, lowest first. No two documents share one.
 *
 * @param rank settles nearly every comparison by itself
 * @param name empty unless the order is by name
 */
record Position(long rank, BytesRef name, UUID id) implements Comparable<Position> {
  @Override
  public int compareTo(Position other) {
    if (rank != other.rank) {
      return Long.compare(rank, other.rank);
    }
    int byName = name.compareTo(other.name);
    return byName != 0 ? byName : id.compareTo(other.id);
  }
}
