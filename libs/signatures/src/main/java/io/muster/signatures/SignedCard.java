package io.muster.signatures;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.cards.JsonDocument;
import io.muster.cards.JsonLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A card split into its signatures and what they sign. Each form is computed once, when needed. */
final class SignedCard {
  static final String SIGNATURES = "signatures";
  private static final int MAX_SIGNATURES = 5;

  private final JsonDocument document;
  private final Map<Form, Form.Payload> payloads = new EnumMap<>(Form.class);

  SignedCard(JsonDocument document) {
    this.document = document;
  }

  /** The first five. Anything but an array or null counts as one, which is malformed. */
  List<JsonNode> signatures() {
    var signatures = document.root().path(SIGNATURES);
    if (signatures.isArray() || signatures.isNull() || signatures.isMissingNode()) {
      return signatures.valueStream().limit(MAX_SIGNATURES).toList();
    }
    return List.of(MissingNode.getInstance());
  }

  /**
   * What a signer of this form signs.
   *
   * @throws NotCanonicalizableException with the cause
   */
  Form.Payload payload(Form form) {
    return payloads.computeIfAbsent(form, _ -> form.of(withoutSignatures()));
  }

  /** The card with this signature alone, on one line or indented. */
  byte[] withSignature(String encodedHeader, String signature, boolean indented) {
    var card = withoutSignatures();
    card.putArray(SIGNATURES)
        .addObject()
        .put("protected", encodedHeader)
        .put("signature", signature);
    return (indented ? JsonLayout.indented(card) : card.toString()).getBytes(UTF_8);
  }

  private ObjectNode withoutSignatures() {
    if (!document.root().isObject()) {
      throw new IllegalArgumentException("A card must be a JSON object.");
    }
    var content = JsonNodeFactory.instance.objectNode();
    CanonicalJson.exactRoot(document).forEachEntry(content::set);
    return content.without(SIGNATURES);
  }
}
