package io.muster.crawler.failure;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Waits in a way that a shutdown can end, which {@code join} does not allow. */
public final class Interruptibly {

  private Interruptibly() {}

  /** Gives the result, or throws what its work threw. */
  public static <T> T await(Future<T> result) {
    try {
      return result.get();
    } catch (InterruptedException e) {
      throw new Stopping(e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }
}
