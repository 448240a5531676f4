package io.muster.registry.proofs;

/** An attempt failed by the claimant's doing. The message says how to fix it. */
final class NotProved extends Exception {

  private static final long serialVersionUID = 1L;

  NotProved(String why) {
    super(why, null, false, false);
  }

  String why() {
    return String.valueOf(getMessage());
  }
}
