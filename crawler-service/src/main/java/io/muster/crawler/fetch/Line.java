package io.muster.crawler.fetch;

import io.muster.crawler.Lane;
import io.muster.crawler.guard.Destination;
import io.muster.crawler.http.Connection;
import io.muster.crawler.http.Connector;
import io.muster.crawler.http.Response;
import io.muster.crawler.http.Unanswered;
import io.muster.crawler.pool.ConnectionPool;
import io.muster.crawler.pool.Slot;
import io.netty.handler.codec.http.HttpRequest;
import java.net.InetAddress;
import java.net.SocketException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A visit's one connection. It stays open for as long as the requests go to the same origin. */
final class Line {

  private static final int MOST_ADDRESSES_TRIED = 4;

  private final ConnectionPool pool;
  private final Connector connector;
  private final Lane lane;
  private @Nullable Slot slot;

  Line(ConnectionPool pool, Connector connector, Lane lane) {
    this.pool = pool;
    this.connector = connector;
    this.lane = lane;
  }

  Response exchange(Destination to, Supplier<HttpRequest> request, int maxBytes, Allowance time)
      throws ExecutionException, TimeoutException {
    var kept = reserve(to).connection();
    if (kept != null) {
      try {
        return send(kept, request.get(), maxBytes, time);
      } catch (ExecutionException e) {
        // RFC 9112, section 9.3.1: the server may close a kept connection as a request sets out.
        if (!(e.getCause() instanceof Unanswered)) {
          throw e;
        }
      }
    }
    return send(connect(to, time), request.get(), maxBytes, time);
  }

  private Response send(Connection connection, HttpRequest request, int maxBytes, Allowance time)
      throws ExecutionException, TimeoutException {
    Response response = null;
    try {
      response = time.await(connection.send(request, maxBytes));
      return response;
    } finally {
      if (response == null && slot != null) {
        slot.disconnect();
      }
    }
  }

  private Connection connect(Destination to, Allowance time)
      throws ExecutionException, TimeoutException {
    var current = reserve(to);
    while (true) {
      var opening = connector.connect(to.url(), current.address(), lane);
      try {
        var connection = time.await(opening);
        current.hold(connection);
        return connection;
      } catch (ExecutionException e) {
        var next = to.addresses().indexOf(current.address()) + 1;
        if (!(e.getCause() instanceof SocketException)
            || next >= Math.min(to.addresses().size(), MOST_ADDRESSES_TRIED)) {
          throw e;
        }
        current = moveTo(to, to.addresses().get(next));
      } catch (TimeoutException | RuntimeException e) {
        opening.cancel(false);
        var _ = opening.thenAccept(Connection::close);
        throw e;
      }
    }
  }

  /** Makes sure that a request to the destination can set out without a wait. */
  Slot reserve(Destination to) {
    releaseUnlessAt(to);
    return slot != null ? slot : moveTo(to, to.addresses().getFirst());
  }

  void releaseUnlessAt(Destination to) {
    if (slot != null
        && !(slot.origin().equals(to.url().origin()) && to.addresses().contains(slot.address()))) {
      release();
    }
  }

  private Slot moveTo(Destination to, InetAddress address) {
    release();
    slot = pool.acquire(address, to.url(), lane);
    return slot;
  }

  void release() {
    if (slot != null) {
      slot.release();
      slot = null;
    }
  }
}
