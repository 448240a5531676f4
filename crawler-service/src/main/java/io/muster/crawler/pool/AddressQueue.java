package io.muster.crawler.pool;

import io.muster.crawler.Lane;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Shares out the right to use one address's connections. Calls go first, and then whichever domain
 * holds the fewest. Not thread-safe.
 */
final class AddressQueue {

  static final Duration SLOW = Duration.ofSeconds(1);

  private static final Duration RETURN_SPACING = Duration.ofMillis(10);

  record Party(Lane lane, String domain) {}

  /** A place in the queue, and once granted, a connection's worth of the limit. */
  static final class Turn {
    final Party party;
    final CountDownLatch granted = new CountDownLatch(1);
    private long grantedAt;

    private Turn(Party party) {
      this.party = party;
    }

    boolean isGranted() {
      return granted.getCount() == 0;
    }
  }

  private final int limit;
  private final int crawlLimit;
  private final int domainLimit;
  private final Map<Party, Queue<Turn>> waiting = new LinkedHashMap<>();
  private final Map<Party, Integer> heldBy = new HashMap<>();
  private final List<Turn> holding = new ArrayList<>();
  private int heldByCrawl;
  private long lastReturnAt;

  AddressQueue(int limit, int keptForCalls, long now) {
    this.limit = limit;
    crawlLimit = limit - keptForCalls;
    // The rest is free for other domains however long this one's hosts stall.
    domainLimit = Math.max(1, crawlLimit * 3 / 4);
    lastReturnAt = now;
  }

  Turn join(Party party, long now) {
    var turn = new Turn(party);
    waiting.computeIfAbsent(party, _ -> new ArrayDeque<>()).add(turn);
    grant(now);
    return turn;
  }

  /** Ends a turn, granted or not. */
  void leave(Turn turn, long now) {
    if (holding.remove(turn)) {
      count(turn.party, -1);
      grant(now);
    } else {
      waiting.computeIfPresent(
          turn.party, (_, turns) -> turns.remove(turn) && turns.isEmpty() ? null : turns);
    }
  }

  /** Whether most of the connections that a turn is waiting for are held by slow hosts. */
  boolean isStuck(Turn turn, long now) {
    var atOwnLimit = held(turn.party) >= domainLimit;
    var ahead = holding.stream().filter(t -> !atOwnLimit || t.party.equals(turn.party)).toList();
    var slow = ahead.stream().filter(t -> now - t.grantedAt >= SLOW.toNanos()).count();
    return slow * 2 > ahead.size();
  }

  /** When a check that was turned away should return. Thousands of them come back as a trickle. */
  Duration bookReturn(long now) {
    var wait = Duration.ofNanos(Math.max(lastReturnAt - now, SLOW.toNanos())).plus(RETURN_SPACING);
    lastReturnAt = now + wait.toNanos();
    return wait;
  }

  int held() {
    return holding.size();
  }

  boolean isEmpty() {
    return holding.isEmpty() && waiting.isEmpty();
  }

  private void grant(long now) {
    for (var party = next(); party != null; party = next()) {
      // Putting it back last takes equal parties in rotation.
      var turns = Objects.requireNonNull(waiting.remove(party));
      var turn = turns.remove();
      if (!turns.isEmpty()) {
        waiting.put(party, turns);
      }
      holding.add(turn);
      count(party, 1);
      turn.grantedAt = now;
      turn.granted.countDown();
    }
  }

  private @Nullable Party next() {
    if (holding.size() >= limit) {
      return null;
    }
    Party best = null;
    for (var party : waiting.keySet()) {
      var laneHasRoom = party.lane() == Lane.CALL || heldByCrawl < crawlLimit;
      if (laneHasRoom && held(party) < domainLimit && (best == null || precedes(party, best))) {
        best = party;
      }
    }
    return best;
  }

  private boolean precedes(Party one, Party other) {
    return one.lane() == other.lane() ? held(one) < held(other) : one.lane() == Lane.CALL;
  }

  private int held(Party party) {
    return heldBy.getOrDefault(party, 0);
  }

  private void count(Party party, int change) {
    heldBy.merge(party, change, (a, b) -> a + b == 0 ? null : a + b);
    heldByCrawl += party.lane() == Lane.CRAWL ? change : 0;
  }
}
