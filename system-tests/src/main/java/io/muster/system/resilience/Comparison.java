package io.muster.system.resilience;

import static io.muster.system.harness.Caller.encode;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.AgentPage;
import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryPage;
import io.muster.api.directory.ListingPage;
import io.muster.api.directory.ListingSummary;
import io.muster.api.feed.Change;
import io.muster.system.feed.Mirror;
import io.muster.system.harness.Caller;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds a quiet stack against its clients' record, and its parts against each other. */
final class Comparison {
  private final Trial trial;
  private final Caller registry;
  private final List<Entry> entries = new ArrayList<>();
  private final List<UUID> listings;

  private Comparison(Trial trial) throws SQLException {
    this.trial = trial;
    registry = trial.at("registry");
    listings = trial.query("select id from listings").stream().map(UUID::fromString).toList();
    for (int page = 1, before = -1; entries.size() > before; page++) {
      before = entries.size();
      var path = "/v1/entries?include_yanked=true&per_page=100&page=" + page;
      entries.addAll(registry.get(path).expect(200).as(EntryPage.class).entries());
    }
  }

  /** Returns how long it took until the attempt that found no difference. */
  static Duration await(Trial trial) {
    long start = System.nanoTime();
    long agreed =
        Trial.patiently()
            .pollInterval(Duration.ofMillis(500))
            .until(
                () -> {
                  long now = System.nanoTime();
                  return new Attempt(now, difference(trial));
                },
                attempt -> attempt.difference() == null)
            .began();
    return Duration.ofNanos(agreed - start);
  }

  private record Attempt(long began, @Nullable String difference) {}

  /** The first difference that one attempt finds. */
  static @Nullable String difference(Trial trial) throws SQLException {
    try {
      assertThat(trial.pending()).as("pending submissions").isEmpty();
      var comparison = new Comparison(trial);
      comparison.searchEqualsTheRegistry();
      comparison.theFeedAndPushTellEverything();
      comparison.whatWasAcknowledgedHolds();
      return null;
    } catch (AssertionError difference) {
      return difference.getMessage();
    }
  }

  private void whatWasAcknowledgedHolds() {
    assertThat(entries.stream().map(entry -> entry.agentId() + "/" + entry.agentVersion()))
        .as("versions")
        .doesNotHaveDuplicates();
    for (var published : trial.ledger.published) {
      var reply = registry.get("/v1/resolve/" + published.agentId() + "/" + published.version());
      if (trial.ledger.yanked.contains(published.registryId())) {
        reply.expect(410);
      } else {
        assertThat(reply.expect(200).as(Entry.class).registryId())
            .isEqualTo(published.registryId());
      }
    }
    for (var url : trial.ledger.submitted) {
      var reply = registry.get("/v1/directory/submissions?url=" + encode(url)).expect(200);
      assertThat(reply.at("/state")).as(url).isIn("listed", "refused", "failed");
    }
  }

  private void searchEqualsTheRegistry() {
    var latest =
        entries.stream()
            .filter(entry -> !entry.yanked())
            .map(Entry::agentId)
            .distinct()
            .map(id -> registry.get("/v1/resolve/" + id).expect(200).as(Entry.class).registryId());
    var agents =
        pages("/v1/search?limit=100", AgentPage.class, AgentPage::nextCursor).stream()
            .flatMap(page -> page.agents().stream().map(agent -> agent.registryId()));
    assertSameOnce("agents in search", agents.toList(), latest.collect(toSet()));

    var path = "/v1/directory/agents?limit=100&status=active,stale,gone";
    List<ListingSummary> found =
        pages(path, ListingPage.class, ListingPage::nextCursor).stream()
            .flatMap(page -> page.agents().stream())
            .toList();
    var stored = listings.stream().map(id -> registry.listing(id).summary()).collect(toSet());
    assertSameOnce("listings in search", found, stored);
  }

  private void theFeedAndPushTellEverything() {
    var feed = new Mirror(registry).catchUp();
    assertThat(feed.stream().map(Change::position).toList()).isSorted().doesNotHaveDuplicates();
    assertSameOnce("changes that a live mirror saw", trial.mirror.catchUp(), Set.copyOf(feed));
    assertSameOnce(
        "publishes in the feed",
        subjects(feed, Change.Type.ENTRY_PUBLISHED),
        entries.stream().map(Entry::registryId).collect(toSet()));
    assertSameOnce(
        "yanks in the feed",
        subjects(feed, Change.Type.ENTRY_YANKED),
        entries.stream().filter(Entry::yanked).map(Entry::registryId).collect(toSet()));
    assertSameOnce(
        "listings in the feed", subjects(feed, Change.Type.LISTING_ADDED), Set.copyOf(listings));
    assertThat(lacking(feed, trial.webhook.changes())).as("changes never pushed").isEmpty();
  }

  private <P> List<P> pages(String path, Class<P> type, Function<P, @Nullable String> next) {
    var pages = new ArrayList<P>();
    String cursor = "";
    while (cursor != null) {
      var page = trial.at("search").get(path + "&cursor=" + cursor).expect(200).as(type);
      pages.add(page);
      cursor = next.apply(page);
    }
    return pages;
  }

  private static List<UUID> subjects(List<Change> feed, Change.Type type) {
    return feed.stream()
        .filter(change -> change.type() == type)
        .map(change -> {
          var entry = change.entry();
          return entry != null ? entry.registryId() : requireNonNull(change.listing()).id();
        })
        .toList();
  }

  // AssertJ's own comparison of collections is quadratic, and prints them whole.
  private static <T> void assertSameOnce(String what, List<T> actual, Set<T> expected) {
    assertThat(lacking(expected, actual)).as("missing " + what).isEmpty();
    assertThat(lacking(actual, expected)).as("extra " + what).isEmpty();
    assertThat(actual.size()).as("doubled " + what).isEqualTo(expected.size());
  }

  private static <T> List<T> lacking(Collection<T> wanted, Collection<T> present) {
    var index = new HashSet<>(present);
    return wanted.stream().filter(each -> !index.contains(each)).limit(5).toList();
  }
}
