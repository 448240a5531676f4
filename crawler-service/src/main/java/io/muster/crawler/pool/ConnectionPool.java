package io.muster.crawler.pool;

import crawlercommons.domains.EffectiveTldFinder;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.cards.RegistrableDomain;
import io.muster.cards.WebUrl;
import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.muster.crawler.failure.Busy;
import io.muster.crawler.failure.Stopping;
import io.muster.crawler.http.Connection;
import io.muster.crawler.pool.AddressQueue.Party;
import io.muster.crawler.pool.AddressQueue.Turn;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the connections to each address, idle ones included, within the limit. An idle connection
 * is found only by the address that the guard has just passed and by its origin, so it can take no
 * fetch anywhere that a new one could not.
 */
@Startup
@Singleton
public final class ConnectionPool {

  private static final Duration IDLE_LIFE = Duration.ofSeconds(4);

  private record Idle(String origin, Connection connection, long since) {}

  private record Address(AddressQueue queue, Deque<Idle> idle) {}

  private final int limit;
  private final int keptForCalls;
  private final Map<InetAddress, Address> addresses = new HashMap<>();

  ConnectionPool(CrawlerConfig config, MeterRegistry metrics) {
    limit = config.connectionsPerAddress();
    keptForCalls = config.connectionsKeptForCalls();
    if (keptForCalls < 0 || keptForCalls >= limit) {
      throw new IllegalArgumentException(
          "muster.crawler.connections-kept-for-calls must be below connections-per-address");
    }
    // Loads the public suffix list now, and not during the first fetch.
    EffectiveTldFinder.getInstance();
    metrics.gauge("muster.crawler.connections", this, ConnectionPool::size);
  }

  /**
   * Waits for a slot at the address.
   *
   * @throws Busy if slow hosts hold the slots: waiting on would tie up the crawler's own capacity
   */
  public Slot acquire(InetAddress address, WebUrl url, Lane lane) {
    var turn = join(address, new Party(lane, RegistrableDomain.of(url)));
    try {
      while (!turn.granted.await(AddressQueue.SLOW.toNanos(), TimeUnit.NANOSECONDS)) {
        giveUpIfStuck(address, turn);
      }
    } catch (InterruptedException e) {
      release(address, turn, url.origin(), null);
      throw new Stopping(e);
    }
    return new Slot(this, address, url.origin(), turn, reuseOrMakeRoom(address, url.origin()));
  }

  private synchronized Turn join(InetAddress address, Party party) {
    return at(address).queue().join(party, System.nanoTime());
  }

  private synchronized void giveUpIfStuck(InetAddress address, Turn turn) {
    var queue = at(address).queue();
    var now = System.nanoTime();
    if (!turn.isGranted() && queue.isStuck(turn, now)) {
      queue.leave(turn, now);
      throw new Busy(turn.party.lane() == Lane.CRAWL ? queue.bookReturn(now) : AddressQueue.SLOW);
    }
  }

  private synchronized @Nullable Connection reuseOrMakeRoom(InetAddress address, String origin) {
    var known = at(address);
    for (var newestFirst = known.idle().descendingIterator(); newestFirst.hasNext(); ) {
      var idle = newestFirst.next();
      if (idle.origin().equals(origin)) {
        newestFirst.remove();
        return idle.connection();
      }
    }
    while (known.queue().held() + known.idle().size() > limit) {
      known.idle().removeFirst().connection().close();
    }
    return null;
  }

  synchronized void release(
      InetAddress address, Turn turn, String origin, @Nullable Connection reusable) {
    var known = at(address);
    var now = System.nanoTime();
    if (reusable != null) {
      known.idle().addLast(new Idle(origin, reusable, now));
    }
    known.queue().leave(turn, now);
  }

  @Scheduled(every = "1s")
  synchronized void closeIdle() {
    var now = System.nanoTime();
    for (var known : addresses.values()) {
      var idle = known.idle();
      while (!idle.isEmpty() && now - idle.getFirst().since() > IDLE_LIFE.toNanos()) {
        idle.removeFirst().connection().close();
      }
    }
    addresses.values().removeIf(known -> known.queue().isEmpty() && known.idle().isEmpty());
  }

  private synchronized int size() {
    return addresses.values().stream().mapToInt(a -> a.queue().held() + a.idle().size()).sum();
  }

  private Address at(InetAddress address) {
    return addresses.computeIfAbsent(
        address,
        _ ->
            new Address(
                new AddressQueue(limit, keptForCalls, System.nanoTime()), new ArrayDeque<>()));
  }
}
