package io.muster.definitions;

import io.muster.cards.SafeText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.UUID;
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

  /**
   * A sentence for each way in which an entry disagrees with this definition. AAIF must declare the
   * id and the version; another format is held only to what it declares.
   *
   * @param capabilities null when the entry gives none, and so takes the definition's
   */
  public List<String> mismatches(
      UUID entryAgentId, String entryVersion, @Nullable List<String> capabilities) {
    var found = new ArrayList<String>();
    boolean aaif = format == Format.AAIF;
    if (agentId == null ? aaif : !agentId.equalsIgnoreCase(entryAgentId.toString())) {
      found.add(mismatch("agent_id", entryAgentId, "/agent_id", agentId));
    }
    if (version == null ? aaif : !version.equals(entryVersion)) {
      found.add(
          mismatch("agent_version", entryVersion, aaif ? "/agent/version" : "/version", version));
    }
    if (requiredCapabilities != null
        && capabilities != null
        && !new HashSet<>(requiredCapabilities).equals(new HashSet<>(capabilities))) {
      found.add(
          mismatch(
              "required_capabilities",
              capabilities,
              "required_capabilities",
              requiredCapabilities));
    }
    return List.copyOf(found);
  }

  private static String mismatch(
      String field, Object given, String place, @Nullable Object declared) {
    return "The entry's %s is %s, but the definition's %s is %s."
        .formatted(field, quote(given), place, declared == null ? "missing" : quote(declared));
  }

  private static String quote(Object value) {
    return SafeText.of(value.toString(), 200);
  }
}
