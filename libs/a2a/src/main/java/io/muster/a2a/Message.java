package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.cards.JsonDocument;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.StringJoiner;

/** What a client sent. Parts are told apart by their content, so both versions read alike. */
record Message(JsonNode json) {
  static Message in(JsonNode params) {
    var message = params.path("message");
    if (!message.path("parts").isArray() || message.path("parts").isEmpty()) {
      throw RpcException.invalidParams("The params need a \"message\" with one or more \"parts\".");
    }
    if (!message.path("taskId").asText("").isEmpty()) {
      throw Method.GET_TASK.unsupported();
    }
    return new Message(message);
  }

  Optional<String> contextId() {
    return Optional.ofNullable(json.path("contextId").textValue()).filter(id -> !id.isEmpty());
  }

  /** The first data part, or else text that is a JSON object: some clients can send only text. */
  Optional<ObjectNode> data() {
    for (var part : json.path("parts")) {
      if (part.hasNonNull("data")) {
        if (part.path("data") instanceof ObjectNode data) {
          return Optional.of(data);
        }
        throw RpcException.invalidParams("A data part must hold an object that names a \"skill\".");
      }
    }
    var text = text();
    return text.startsWith("{")
        ? JsonDocument.tryParse(text.getBytes(StandardCharsets.UTF_8))
            .map(document -> (ObjectNode) document.root())
        : Optional.empty();
  }

  String text() {
    var texts =
        json.path("parts")
            .valueStream()
            .map(part -> part.path("text"))
            .filter(JsonNode::isTextual)
            .toList();
    if (texts.isEmpty()) {
      throw new RpcException(
          RpcError.CONTENT_TYPE_NOT_SUPPORTED,
          "Send a text part or a data part. Files are not read.");
    }
    var joined = new StringJoiner(" ");
    texts.forEach(text -> joined.add(text.asText()));
    return joined.toString().strip();
  }
}
