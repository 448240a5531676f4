package io.muster.signatures;

/** JSON that has no single RFC 8785 form, so a signature over it would not pin what it says. */
public final class NotCanonicalizableException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  NotCanonicalizableException(String flaw) {
    super("The document has no canonical form (RFC 8785), because it holds " + flaw + ".");
  }
}
