package io.muster.signatures;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** The ways in which signers turn a card, less its signatures, into bytes. */
enum Form {
  /** RFC 8785 of all that is served. */
  JCS("jcs"),
  /** A2A 1.0 section 8.4.1: less the fields that hold their default. */
  A2A("a2a-1.0"),
  /** The official SDKs: only the 1.0 schema's fields, less all that is empty. */
  SDK("sdk");

  /** {@code unsignedPaths} is what the form leaves out that could mean something. */
  record Payload(byte[] bytes, List<String> unsignedPaths) {}

  private final String label;

  Form(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  Payload of(JsonNode card) {
    return this == JCS
        ? new Payload(CanonicalJson.of(card), List.of())
        : new Pruning(this == SDK).of(card);
  }
}
