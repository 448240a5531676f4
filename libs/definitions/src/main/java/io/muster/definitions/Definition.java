package io.muster.definitions;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts that Muster reads from an agent definition. The document itself is never stored.
 *
 * @param digest {@code sha256:} and the hex digest of the canonical form, or of the bytes where
 *     there is none
 * @param requiredCapabilities null when the definition does not declare the member
 */
public record Definition(
    String digest,
    Format format,
    @Nullable String agentId,
    @Nullable String version,
    String name,
    String description,
    @Nullable List<String> requiredCapabilities) {

  public static final int MAX_BYTES = 512 * 1024;

  public enum Format {
    AAIF,
    OTHER_JSON,
    NOT_JSON
  }
}
