package io.muster.registry.storage;

import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.concurrent.Callable;

/** Runs long jobs as many short transactions, so that none holds its locks for long. */
public final class Batches {

  public static final int SIZE = 200;

  private Batches() {}

  /** Repeats a step, which says how many rows it took, until it takes less than a full batch. */
  public static void untilDone(Callable<Integer> step) {
    int taken;
    do {
      taken = QuarkusTransaction.requiringNew().call(step);
    } while (taken >= SIZE);
  }
}
