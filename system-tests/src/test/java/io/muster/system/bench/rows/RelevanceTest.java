package io.muster.system.bench.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RelevanceTest {
  private final Map<String, Integer> grades = Map.of("good", 2, "fair", 1);

  @Test
  void ndcgIsOneForTheIdealOrderAndFallsWithEachMistake() {
    assertThat(Relevance.ndcg(List.of("good", "fair", "other"), grades)).isEqualTo(1);
    // (1 + 3 / log2(4)) / (3 + 1 / log2(3))
    assertThat(Relevance.ndcg(List.of("fair", "other", "good"), grades))
        .isCloseTo(0.6885, within(0.0001));
    assertThat(Relevance.ndcg(List.of(), grades)).isZero();
  }
}
