package io.muster.local.processes;

import io.muster.embedded.Server;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

/** Starts the child processes, restarts any that dies, and stops them in order. */
public final class Supervisor {
  /** Says that the system was stopped while it was starting. */
  public static final class Stopped extends IOException {
    private static final long serialVersionUID = 1;
  }

  private final Map<String, Supervised> byName = new ConcurrentHashMap<>();
  private final List<Supervised> infrastructure = new ArrayList<>();
  private final List<Supervised> services = new ArrayList<>();
  private final CountDownLatch stopped = new CountDownLatch(1);
  private final RunFile runFile;

  public Supervisor(RunFile runFile) {
    this.runFile = runFile;
  }

  public void describeLauncher(int port, int tlsPort, int issuerPort) throws IOException {
    runFile.record(new RunFile.Launcher(ProcessHandle.current().pid(), port, tlsPort, issuerPort));
  }

  public void startInfrastructure(String name, Server server) throws Stopped {
    start(name, server, infrastructure);
  }

  public void startService(Service service) throws Stopped {
    start(service.name(), service, services);
  }

  public void awaitReady(String name) throws IOException, InterruptedException {
    Objects.requireNonNull(byName.get(name)).awaitReady();
  }

  public void awaitStop() throws InterruptedException {
    stopped.await();
  }

  /** The services go first, so that they can still commit what they have done. */
  public synchronized void stop() {
    if (stopped.getCount() == 0) {
      return;
    }
    byName.values().forEach(Supervised::stopRestarting);
    try {
      for (var tier : List.of(services, infrastructure)) {
        tier.forEach(Supervised::askToStop);
        for (var supervised : tier) {
          supervised.awaitStop();
        }
      }
      runFile.clear();
    } catch (IOException | InterruptedException e) {
      System.err.println("Muster did not stop cleanly: " + e);
    } finally {
      stopped.countDown();
    }
  }

  private synchronized void start(String name, Server server, List<Supervised> tier)
      throws Stopped {
    if (stopped.getCount() == 0) {
      throw new Stopped();
    }
    var supervised = new Supervised(name, server, runFile);
    byName.put(name, supervised);
    tier.add(supervised);
    supervised.start();
  }
}
