package io.muster.batches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatcherTest {
  private final CompletableFuture<Void> firstBegun = new CompletableFuture<>();
  private final CompletableFuture<Void> firstMayEnd = new CompletableFuture<>();
  private final List<List<String>> batches = new CopyOnWriteArrayList<>();
  private final Batcher<String, Integer> batcher = new Batcher<>(this::lengths);

  @Test
  void itemsThatArriveMeanwhileGoTogetherUnlessTheyShareAKey() {
    var first = batcher.submit("first");
    firstBegun.join();
    var later =
        Stream.of("a", "bb", "aaa").map(item -> batcher.submit(item, item.charAt(0))).toList();

    firstMayEnd.complete(null);

    assertThat(first.join()).isEqualTo(5);
    assertThat(later).map(CompletableFuture::join).containsExactly(1, 2, 3);
    assertThat(batches).containsExactly(List.of("first"), List.of("a", "bb"), List.of("aaa"));
  }

  @Test
  void aFailedBatchHoldsUpNoLaterOne() {
    firstMayEnd.complete(null);

    assertThatThrownBy(batcher.submit("fault")::join)
        .hasCauseInstanceOf(IllegalStateException.class);
    assertThat(batcher.submit("next").join()).isEqualTo(4);
  }

  @Test
  void aBatchWaitsUntilItIsAsLargeAsARecentOne() {
    var patient = new Batcher<>(this::lengths, Duration.ofHours(1));
    sendAPair(patient);

    var early = patient.submit("c");
    assertThatThrownBy(() -> early.get(50, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    patient.submit("dd").join();

    assertThat(batches.getLast()).containsExactly("c", "dd");
  }

  @Test
  void anItemGoesAloneIfNoCompanyComes() {
    sendAPair(batcher);

    assertThat(batcher.submit("alone")).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(5);
  }

  private void sendAPair(Batcher<String, Integer> through) {
    var _ = through.submit("first");
    firstBegun.join();
    var pair = List.of(through.submit("a"), through.submit("b"));
    firstMayEnd.complete(null);
    pair.forEach(CompletableFuture::join);
  }

  private List<Integer> lengths(List<String> batch) {
    batches.add(batch);
    firstBegun.complete(null);
    firstMayEnd.join();
    if (batch.contains("fault")) {
      throw new IllegalStateException();
    }
    return batch.stream().map(String::length).toList();
  }
}
