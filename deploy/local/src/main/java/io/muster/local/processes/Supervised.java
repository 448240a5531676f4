package io.muster.local.processes;

import io.muster.embedded.Server;
import io.muster.embedded.ServerProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/** Keeps one server running, on a thread of its own, until it is told to stop. */
final class Supervised {
  private static final Duration PAUSE_BEFORE_RESTART = Duration.ofSeconds(1);

  private final CompletableFuture<Boolean> firstReady = new CompletableFuture<>();
  private final CompletableFuture<Boolean> stopAsked = new CompletableFuture<>();
  private final String name;
  private final Server server;
  private final RunFile runFile;
  private final Thread thread;
  private volatile boolean wanted = true;

  Supervised(String name, Server server, RunFile runFile) {
    this.name = name;
    this.server = server;
    this.runFile = runFile;
    thread = Thread.ofPlatform().name(name).unstarted(this::supervise);
  }

  void start() {
    thread.start();
  }

  void awaitReady() throws IOException, InterruptedException {
    try {
      if (!firstReady.get()) {
        throw new Supervisor.Stopped();
      }
    } catch (ExecutionException e) {
      var cause = Objects.requireNonNull(e.getCause());
      throw new IOException(name + " did not start: " + cause.getMessage(), cause);
    }
  }

  void stopRestarting() {
    wanted = false;
  }

  void askToStop() {
    stopAsked.complete(true);
    firstReady.complete(false);
  }

  void awaitStop() throws InterruptedException {
    thread.join();
  }

  /** A server that has never been ready is not restarted: its settings are probably wrong. */
  private void supervise() {
    try {
      while (wanted && !firstReady.isCompletedExceptionally()) {
        try {
          runOnce();
        } catch (IOException | RuntimeException e) {
          // Ctrl-C ends PostgreSQL before the launcher has heard of it. The pause tells that apart.
          Thread.sleep(PAUSE_BEFORE_RESTART);
          if (wanted && !firstReady.completeExceptionally(e)) {
            System.err.println("Restarting " + name + ": " + e.getMessage());
          }
        }
      }
    } catch (InterruptedException e) {
      firstReady.completeExceptionally(e);
    }
  }

  private void runOnce() throws IOException, InterruptedException {
    try (var run = ServerProcess.start(server)) {
      runFile.record(name, new RunFile.Child(run.process().pid(), server.port()));
      if (!firstReady.isDone()) {
        run.awaitReadyUnless(stopAsked::isDone);
        firstReady.complete(true);
      }
      CompletableFuture.anyOf(run.process().onExit(), stopAsked).join();
      run.requireAlive();
    }
  }
}
