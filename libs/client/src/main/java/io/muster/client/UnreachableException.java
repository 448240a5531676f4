package io.muster.client;

/** The server did not answer, or answered with something that is not this API. */
public final class UnreachableException extends RuntimeException {

  UnreachableException(String message, Throwable cause) {
    super(message, cause);
  }
}
