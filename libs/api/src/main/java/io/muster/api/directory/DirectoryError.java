package io.muster.api.directory;

/** The error body of every route but AREG's. */
public record DirectoryError(Cause error) {

  public record Cause(String code, String message) {}
}
