package io.muster.crawler.budget;

import static io.muster.batches.Sql.params;

import io.muster.batches.Batcher;
import io.muster.batches.Sql;
import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.muster.crawler.failure.Busy;
import io.muster.crawler.failure.Interruptibly;
import io.muster.crawler.store.Database;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.Array;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Limits how often a host is checked. The count is in PostgreSQL, so it holds across replicas. */
@Singleton
public final class HostBudget {

  // A sliding log. A full one is left unchanged, but locked all the same.
  private static final String SPEND =
      """
      INSERT INTO host_budget AS b (host, checks) VALUES (?, ARRAY[?::bigint])
      ON CONFLICT (host) DO UPDATE
      SET checks = b.checks[cardinality(b.checks) + 2 - ? :] || excluded.checks
      WHERE coalesce(b.checks[cardinality(b.checks) + 1 - ?], 0) <= ?
      """;

  private record Ask(String host, Lane lane) {}

  private final Database database;
  private final Clock clock;
  private final int limit;
  private final Duration window;
  private final Batcher<Ask, Duration> asks = new Batcher<>(this::answer);

  HostBudget(Database database, Clock clock, CrawlerConfig config) {
    this.database = database;
    this.clock = clock;
    limit = config.budget().checks();
    window = config.budget().window();
  }

  /**
   * Counts a check of the host that is about to start.
   *
   * @throws Busy if the host has had its share
   */
  public void spend(String host, Lane lane) {
    var wait = Interruptibly.await(asks.submit(new Ask(host, lane)));
    if (wait.isPositive()) {
      throw new Busy(wait);
    }
  }

  private List<Duration> answer(List<Ask> batch) {
    // Replicas lock hosts in the same order, so they do not deadlock.
    var order =
        IntStream.range(0, batch.size())
            .boxed()
            .sorted(Comparator.comparing(i -> batch.get(i).host()))
            .toList();
    return database.transact(sql -> {
      var now = clock.millis();
      var spent =
          sql.forEach(
              order,
              SPEND,
              i -> params(batch.get(i).host(), now, limit, limit, now - window.toMillis()));
      var waits = new Duration[batch.size()];
      var queues = new HashMap<String, HostQueue>();
      for (var position = 0; position < spent.length; position++) {
        int i = order.get(position);
        waits[i] = spent[position] > 0 ? Duration.ZERO : refuse(sql, queues, batch.get(i), now);
      }
      sql.forEach(
          List.copyOf(queues.entrySet()),
          "UPDATE host_budget SET booked = ? WHERE host = ?",
          queue -> params(queue.getValue().booked(), queue.getKey()));
      return List.of(waits);
    });
  }

  private Duration refuse(Sql sql, Map<String, HostQueue> queues, Ask ask, long now)
      throws SQLException {
    var queue = queues.get(ask.host());
    if (queue == null) {
      queue =
          sql.query(
                  "SELECT checks, booked FROM host_budget WHERE host = ?",
                  params(ask.host()),
                  row ->
                      new HostQueue(limit, window, times(row.getArray(1)), times(row.getArray(2))))
              .getFirst();
      queues.put(ask.host(), queue);
    }
    return ask.lane() == Lane.CALL ? queue.untilFree(now) : queue.book(now);
  }

  private static List<Long> times(Array column) throws SQLException {
    return List.of((Long[]) column.getArray());
  }

  @Scheduled(every = "1m", delayed = "1m")
  void forgetQuietHosts() {
    var before = clock.millis() - window.toMillis();
    database.transact(sql ->
        sql.update("DELETE FROM host_budget WHERE ? > ALL (checks || booked)", params(before)));
  }
}
