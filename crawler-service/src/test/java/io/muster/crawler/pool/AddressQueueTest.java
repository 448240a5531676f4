package io.muster.crawler.pool;

import static io.muster.crawler.Lane.CALL;
import static io.muster.crawler.Lane.CRAWL;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.Lane;
import io.muster.crawler.pool.AddressQueue.Party;
import io.muster.crawler.pool.AddressQueue.Turn;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AddressQueueTest {

  private static final long LATER = AddressQueue.SLOW.toNanos();

  private final AddressQueue queue = new AddressQueue(64, 8, 0);

  @Test
  void theCrawlLeavesSomeConnectionsForCalls() {
    IntStream.range(0, 100).forEach(n -> join(CRAWL, n + ".example", 1));
    assertThat(queue.held()).isEqualTo(56);

    assertThat(join(CALL, "a.example", 20)).filteredOn(Turn::isGranted).hasSize(8);
  }

  @Test
  void oneDomainCannotTakeThemAll() {
    assertThat(join(CRAWL, "greedy.example", 1000)).filteredOn(Turn::isGranted).hasSize(42);

    assertThat(join(CRAWL, "modest.example", 1)).allMatch(Turn::isGranted);
  }

  @Test
  void aFreedConnectionGoesToTheDomainThatHasFewest() {
    var greedy = join(CRAWL, "greedy.example", 100);
    join(CRAWL, "other.example", 100);
    var newcomer = join(CRAWL, "new.example", 1).getFirst();
    assertThat(newcomer.isGranted()).isFalse();

    queue.leave(greedy.getFirst(), 0);

    assertThat(newcomer.isGranted()).isTrue();
  }

  @Test
  void aTurnThatGaveUpIsNeverGranted() {
    var turns = join(CRAWL, "a.example", 44);

    queue.leave(turns.get(42), 0);
    queue.leave(turns.get(0), 0);

    assertThat(turns.get(42).isGranted()).isFalse();
    assertThat(turns.get(43).isGranted()).isTrue();
  }

  @Test
  void aLongQueueIsStuckOnlyWhileItDoesNotMove() {
    var turns = join(CRAWL, "a.example", 1000);
    assertThat(queue.isStuck(turns.getLast(), LATER)).isTrue();

    turns.subList(0, 42).forEach(turn -> queue.leave(turn, LATER));

    assertThat(queue.isStuck(turns.getLast(), LATER)).isFalse();
  }

  @Test
  void thoseTurnedAwayComeBackOneByOne() {
    var waits = IntStream.range(0, 1000).mapToObj(_ -> queue.bookReturn(0)).toList();

    assertThat(waits).isSorted().doesNotHaveDuplicates();
    assertThat(waits.getLast()).hasSeconds(11);
  }

  private List<Turn> join(Lane lane, String domain, int times) {
    return IntStream.range(0, times).mapToObj(_ -> queue.join(new Party(lane, domain), 0)).toList();
  }
}
