package io.muster.registry.access;

import java.security.SecureRandom;
import java.util.Base64;

/** Makes tokens, nonces and other values that nobody can guess. */
public final class Secrets {

  private static final SecureRandom RANDOM = new SecureRandom();

  private Secrets() {}

  /** 256 bits, as unpadded base64url. */
  public static String next() {
    var bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
