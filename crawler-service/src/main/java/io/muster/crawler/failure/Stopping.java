package io.muster.crawler.failure;

/** The thread was interrupted because the service is stopping. Its work is dropped unreported. */
public final class Stopping extends RuntimeException {

  public Stopping(InterruptedException cause) {
    super(cause);
    Thread.currentThread().interrupt();
  }
}
