package io.muster.system.feed;

import static io.muster.api.feed.Change.Type.ENTRY_PUBLISHED;
import static io.muster.api.feed.Change.Type.ENTRY_UPDATED;
import static io.muster.api.feed.Change.Type.ENTRY_YANKED;
import static io.muster.api.feed.Change.Type.INTEGRITY_CHANGED;
import static io.muster.api.feed.Change.Type.LISTING_ADDED;
import static io.muster.api.feed.Change.Type.LISTING_CHANGED;
import static io.muster.api.feed.Change.Type.LISTING_REMOVED;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.feed.Change;
import io.muster.api.feed.ChangeFilter;
import io.muster.cards.Difference.Concern;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FeedIT {

  private final Stack stack = Stack.shared();
  private final Caller alice = stack.user("alice-" + UUID.randomUUID());
  private final Caller anyone = stack.anyone();
  private final TestAgent agent = stack.agent("billing");

  @Test
  void theFeedTellsAnEntrysStory() {
    var entry = alice.publish(agent.version("1.0.0"));
    var path = "/v1/entries/" + entry.registryId();
    alice.patch(path, Map.of("tags", List.of("finance"))).expect(200);
    agent.site().remove(agent.definitionPath("1.0.0"));
    alice.post(path + "/integrity", null).expect(200);
    alice.yank(entry, "leaks invoices");

    var changes = changesOf(agent.id());

    assertThat(changes)
        .extracting(Change::type)
        .containsExactly(ENTRY_PUBLISHED, ENTRY_UPDATED, INTEGRITY_CHANGED, ENTRY_YANKED);
    assertThat(changes)
        .extracting("entry.detail")
        .containsExactly(null, null, "unreachable", "leaks invoices");
  }

  @Test
  void theFeedTellsAListingsStoryAndSkipsChecksThatFoundNothingNew() {
    var url = agent.serveSigned(agent.card());
    var id = alice.list(url).summary().id();
    alice.list(url);
    agent.site().status(Site.KEYS_PATH, 410);
    alice.list(url);
    stack.admin().put("/v1/directory/agents/" + id + "/delisting", null).expect(204);

    var changes = changesOf(id);

    assertThat(changes)
        .extracting(Change::type)
        .containsExactly(LISTING_ADDED, LISTING_CHANGED, LISTING_REMOVED);
    assertThat(changes.get(1).listing().concerns()).containsExactly(Concern.SIGNATURE_LOST);
  }

  @Test
  void aMirrorMissesNothingWhileWritersRace() {
    var mirror = new Mirror(anyone);
    var writers =
        CompletableFuture.allOf(
            IntStream.range(0, 12)
                .mapToObj(_ -> stack.agent("racer"))
                .map(racer ->
                    CompletableFuture.runAsync(() -> publishTen(racer), Thread::startVirtualThread))
                .toArray(CompletableFuture[]::new));
    while (!writers.isDone()) {
      mirror.catchUp();
    }
    writers.join();

    var followed = mirror.catchUp();

    assertThat(followed)
        .hasSizeGreaterThanOrEqualTo(120)
        .extracting(Change::position)
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(new Mirror(anyone).catchUp()).startsWith(followed.toArray(Change[]::new));
  }

  @Test
  void aPositionThatTheFeedNeverGaveIsRefused() {
    for (var after : List.of("-1", "x", "99999999999")) {
      assertThat(anyone.get("/v1/changes?after=" + after).expect(400).at("/error/message"))
          .contains("after");
    }
  }

  private void publishTen(TestAgent racer) {
    IntStream.range(0, 10).forEach(n -> alice.publish(racer.version("1.0." + n)));
  }

  private List<Change> changesOf(UUID id) {
    return new Mirror(anyone)
        .catchUp().stream()
            .filter(new ChangeFilter(List.of(), List.of(id), List.of())::wants)
            .toList();
  }
}
