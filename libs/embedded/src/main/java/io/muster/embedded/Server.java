package io.muster.embedded;

import java.io.IOException;
import java.nio.file.Path;

/** A program that runs as a child process and listens on loopback. */
public interface Server {
  int port();

  Path log();

  /** Prepares what the program needs on disk, and says how to run it. Called for each start. */
  ProcessBuilder prepare() throws IOException, InterruptedException;

  boolean isReady() throws InterruptedException;

  default void askToStop(Process process) throws IOException, InterruptedException {
    process.destroy();
  }
}
