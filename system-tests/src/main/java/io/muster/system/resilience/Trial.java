package io.muster.system.resilience;

import static io.muster.system.harness.Caller.encode;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.system.feed.Mirror;
import io.muster.system.feed.Webhook;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Draft;
import io.muster.system.harness.Patience;
import io.muster.system.harness.Stack;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;

/** A stack to mistreat, with its clients' record of what it has acknowledged. */
final class Trial implements AutoCloseable {
  static final int MAX_BACKLOG = 1_000;
  static final String HEAP = "256m";

  // Under a host's budget, with room for a few repeats.
  private static final int CARDS_PER_HOST = 20;

  // Low limits, so that a small machine can reach them. All the fake hosts share one address.
  private static final List<String> SETTINGS =
      List.of(
          "muster.registry.publish-timeout=3s",
          "muster.registry.sweep-interval=1s",
          "muster.registry.push-retry=2s",
          "muster.registry.max-waiting-writes=24",
          "muster.registry.max-waiting-reads=64",
          "muster.registry.max-backlog=" + MAX_BACKLOG,
          "muster.crawler.connections-per-address=1024");

  final Stack stack;
  final Caller admin;
  final Ledger ledger = new Ledger();
  final List<Duration> recoveries = new ArrayList<>();
  final Mirror mirror;
  final Webhook webhook;

  /** Starts the stack, with further {@code key=value} settings. */
  Trial(String... settings) {
    var all = Stream.concat(SETTINGS.stream(), Stream.of(settings));
    stack = new Stack(all.map(setting -> "--set=" + setting).toArray(String[]::new));
    start(stack);
    admin = stack.admin();
    mirror = new Mirror(admin);
    webhook = new Webhook(stack.web().site("subscriber"));
    var subscription = Map.of("url", webhook.url());
    patiently().untilAsserted(() -> admin.post("/v1/subscriptions", subscription).expect(201));
  }

  /** Every JVM gets a small heap, and exits if it runs out. */
  static void start(Stack stack) {
    var up = stack.upCommand();
    up.environment().put("_JAVA_OPTIONS", "-Xmx" + HEAP);
    stack.start(up);
  }

  /** Waits far longer than recovery may take. The soak measures how long it does take. */
  static ConditionFactory patiently() {
    return Patience.eventually()
        .pollInterval(Duration.ofMillis(200))
        .atMost(Duration.ofMinutes(3))
        .ignoreExceptions();
  }

  static Duration timed(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** The admin at a service's own port, which answers even while the launcher is held. */
  Caller at(String service) {
    return admin.at(stack.url(service));
  }

  /** Waits for a publish to succeed and a new card to be found, which takes all six processes. */
  void awaitRecovery() {
    recoveries.add(timed(this::passThroughEveryProcess));
  }

  private void passThroughEveryProcess() {
    var publisher = stack.agent("probe");
    var url = publisher.serveSigned(publisher.card());
    publish(publisher.version("1.0.0"));
    submit(url);
    patiently()
        .untilAsserted(() -> assertThat(admin.search("card=" + encode(url)).agents()).hasSize(1));
  }

  /** Tries until it is stored. The 409 of a retry names the entry, as a 201 does. */
  String publish(Draft draft) {
    return patiently()
        .until(() -> admin.post("/v1/entries", draft).at("/registry_id"), id -> !id.isEmpty());
  }

  /** Tries until it is acknowledged. */
  void submit(String url) {
    patiently().untilAsserted(() -> at("registry").submit(url));
    ledger.submitted.add(url);
  }

  void submitAll(List<String> urls) {
    var _ =
        urls.stream()
            .gather(
                Gatherers.mapConcurrent(
                    8,
                    url -> {
                      submit(url);
                      return url;
                    }))
            .toList();
  }

  void awaitSettled(List<String> urls) {
    var awaited = Set.copyOf(urls);
    patiently().until(() -> pending().stream().noneMatch(awaited::contains));
  }

  /** The URLs of all submissions that have no final state. */
  List<String> pending() throws SQLException {
    return query("select card_url from submissions where state = 'PENDING'");
  }

  /** Serves new, healthy cards and returns their URLs. */
  List<String> cards(int count) {
    var urls = new ArrayList<String>();
    while (urls.size() < count) {
      var agent = stack.agent("healthy");
      var card = Json.write(agent.card());
      for (int n = 0; n < CARDS_PER_HOST && urls.size() < count; n++) {
        urls.add(agent.site().serve("/cards/" + n, card).url("/cards/" + n));
      }
    }
    return urls;
  }

  Connection database() throws SQLException {
    return stack.database("registry").connect();
  }

  /** The first column of each row, from the registry's database. */
  List<String> query(String sql) throws SQLException {
    try (var connection = database();
        var statement = connection.createStatement();
        var rows = statement.executeQuery(sql)) {
      var values = new ArrayList<String>();
      while (rows.next()) {
        values.add(rows.getString(1));
      }
      return values;
    }
  }

  void execute(String sql) throws SQLException {
    try (var connection = database();
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() {
    stack.close();
  }
}
