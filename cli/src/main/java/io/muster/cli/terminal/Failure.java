package io.muster.cli.terminal;

/** Ends a command with a message and an exit status. */
public final class Failure extends RuntimeException {
  public static final int NEGATIVE = 1;
  public static final int USAGE = 2;

  private static final long serialVersionUID = 1L;

  private final int status;
  private final String code;
  private final String explanation;

  private Failure(int status, String code, String message) {
    super(message);
    this.status = status;
    this.code = code;
    this.explanation = message;
  }

  /** The command was understood, and the answer is no. */
  public static Failure negative(String code, String message) {
    return new Failure(NEGATIVE, code, message);
  }

  public static Failure usage(String message) {
    return new Failure(USAGE, "bad_usage", message);
  }

  /** The exit status of a command that has printed its answer. */
  public static int unless(boolean success) {
    return success ? 0 : NEGATIVE;
  }

  public int status() {
    return status;
  }

  public String code() {
    return code;
  }

  public String explanation() {
    return explanation;
  }
}
