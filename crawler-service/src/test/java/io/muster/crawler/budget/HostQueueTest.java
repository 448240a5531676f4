package io.muster.crawler.budget;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HostQueueTest {

  private final HostQueue spentAtZero =
      new HostQueue(3, Duration.ofSeconds(60), Collections.nCopies(3, 0L), List.of());

  @Test
  void eachWindowGetsOneBudgetOfTheQueue() {
    var waits = IntStream.range(0, 8).mapToObj(_ -> spentAtZero.book(0).toSeconds());

    assertThat(waits).containsExactly(61L, 61L, 61L, 122L, 122L, 122L, 183L, 183L);
  }

  @Test
  void aCheckThatIsBackSlightlyEarlyKeepsItsPlace() {
    IntStream.range(0, 300).forEach(_ -> spentAtZero.book(0));

    assertThat(spentAtZero.book(58_000)).hasSeconds(3);
  }
}
