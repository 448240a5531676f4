package io.muster.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** The one address that everything local listens on, and its ports. */
public final class Loopback {
  public static final String HOST = "127.0.0.1";

  public static final InetAddress ADDRESS = InetAddress.ofLiteral(HOST);
  private static final Set<Integer> handedOut = ConcurrentHashMap.newKeySet();

  private Loopback() {}

  /**
   * A port below the ranges that Linux and macOS give to outgoing connections, so that none takes
   * it while its server starts or restarts.
   */
  public static int freePort() {
    while (true) {
      int port = ThreadLocalRandom.current().nextInt(20_000, 32_000);
      if (isFree(port) && handedOut.add(port)) {
        return port;
      }
    }
  }

  public static boolean isFree(int port) {
    try (var _ = new ServerSocket(port, 1, ADDRESS)) {
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  public static boolean accepts(int port) {
    try (var socket = new Socket()) {
      socket.connect(new InetSocketAddress(ADDRESS, port), 1000);
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
