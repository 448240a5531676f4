package io.muster.a2a;

import org.jspecify.annotations.Nullable;

/** The versions of A2A that an endpoint speaks, the preferred one first. */
public enum Version {
  V1_0("1.0"),
  V0_3("0.3");

  /** The header, or else the query parameter, in which a client names its version. */
  public static final String HEADER = "A2A-Version";

  private final String number;

  Version(String number) {
    this.number = number;
  }

  public String number() {
    return number;
  }

  /** A2A 1.0 section 3.6: nothing means 0.3, and a patch number does not count. */
  static Version asked(@Nullable String header) {
    if (header == null || header.isBlank()) {
      return V0_3;
    }
    for (var version : values()) {
      if ((header.strip() + ".").startsWith(version.number + ".")) {
        return version;
      }
    }
    throw new RpcException(
        RpcError.VERSION_NOT_SUPPORTED, "Send " + HEADER + " 1.0 or 0.3. No other is spoken here.");
  }
}
