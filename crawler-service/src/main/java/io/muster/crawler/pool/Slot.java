package io.muster.crawler.pool;

import io.muster.crawler.Lane;
import io.muster.crawler.http.Connection;
import io.muster.crawler.pool.AddressQueue.Turn;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** The right to have one connection open to an origin at an address. */
public final class Slot {

  private final ConnectionPool pool;
  private final InetAddress address;
  private final String origin;
  private final Turn turn;
  private @Nullable Connection connection;

  Slot(
      ConnectionPool pool,
      InetAddress address,
      String origin,
      Turn turn,
      @Nullable Connection connection) {
    this.pool = pool;
    this.address = address;
    this.origin = origin;
    this.turn = turn;
    this.connection = connection;
  }

  public InetAddress address() {
    return address;
  }

  public String origin() {
    return origin;
  }

  /** The slot's connection, if it has one that is still open. */
  public @Nullable Connection connection() {
    return connection != null && connection.isOpen() ? connection : null;
  }

  public void hold(Connection opened) {
    connection = opened;
  }

  public void disconnect() {
    if (connection != null) {
      connection.close();
      connection = null;
    }
  }

  /** Gives the slot up. Calls come back to the same hosts; the crawl will not before tomorrow. */
  public void release() {
    if (turn.party.lane() == Lane.CRAWL) {
      disconnect();
    }
    pool.release(address, turn, origin, connection());
  }
}
