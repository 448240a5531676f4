package io.muster.definitions;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.Digest;
import io.muster.cards.JsonDocument;
import io.muster.cards.SafeText;
import io.muster.definitions.Definition.Format;
import io.muster.signatures.CanonicalJson;
import io.muster.signatures.NotCanonicalizableException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the document at an entry's {@code aaif_url}: AAIF, other JSON, or anything at all. */
public final class DefinitionReader {
  private static final String AAIF_STANDARD = "SC-006";
  private static final int MAX_NAME_LENGTH = 256;
  private static final int MAX_DESCRIPTION_LENGTH = 4000;

  /** Above what an entry may hold, so that a value cut to it can never equal an entry's. */
  private static final int MAX_COMPARED_LENGTH = 2048;

  private DefinitionReader() {}

  /** Never throws, whatever the bytes. */
  public static Definition read(byte[] bytes) {
    var document = JsonDocument.tryParse(bytes);
    if (document.isEmpty()) {
      return new Definition(Digest.of(bytes), Format.NOT_JSON, null, null, "", "", null);
    }
    var root = document.get().root();
    boolean aaif = AAIF_STANDARD.equals(root.path("sc_standard").textValue());
    var agent = aaif ? root.path("agent") : root;
    var description = text(agent.path("description"), MAX_DESCRIPTION_LENGTH);
    var capabilities = capabilities(agent);
    return new Definition(
        digest(document.get(), bytes),
        aaif ? Format.AAIF : Format.OTHER_JSON,
        compared(root.path("agent_id")),
        compared(agent.path("version")),
        text(agent.path("name"), MAX_NAME_LENGTH),
        description.isEmpty() ? text(agent.path("goal"), MAX_DESCRIPTION_LENGTH) : description,
        capabilities == null ? capabilities(root) : capabilities);
  }

  private static String digest(JsonDocument document, byte[] bytes) {
    try {
      return Digest.of(CanonicalJson.of(document));
    } catch (NotCanonicalizableException e) {
      return Digest.of(bytes);
    }
  }

  private static @Nullable List<String> capabilities(JsonNode holder) {
    var declared = holder.path("required_capabilities");
    return declared.isArray()
        ? declared
            .valueStream()
            .filter(JsonNode::isTextual)
            .map(capability -> SafeText.of(capability.textValue(), MAX_COMPARED_LENGTH))
            .distinct()
            .toList()
        : null;
  }

  /** A value of the wrong type is still declared, so it is kept as JSON and matches nothing. */
  private static @Nullable String compared(JsonNode value) {
    if (value.isMissingNode() || value.isNull()) {
      return null;
    }
    return SafeText.of(
        value.isTextual() ? value.textValue() : value.toString(), MAX_COMPARED_LENGTH);
  }

  private static String text(JsonNode value, int maxLength) {
    return value.isTextual() ? SafeText.of(value.textValue().strip(), maxLength) : "";
  }
}
