package io.muster.signatures;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.muster.cards.SafeText;
import io.muster.signatures.Shape.Presence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out of a card what a signer leaves out, and notes each omission that is not harmless.
 * Anyone can add what a form leaves out, so only an empty field that A2A defines is harmless.
 */
final class Pruning {
  private static final int MAX_PATHS = 50;

  private final boolean sdk;
  private final List<String> unsigned = new ArrayList<>();

  Pruning(boolean sdk) {
    this.sdk = sdk;
  }

  Form.Payload of(JsonNode card) {
    var pruned = prune(card, CardSchema.CARD, "");
    return new Form.Payload(CanonicalJson.of(pruned), List.copyOf(unsigned));
  }

  private JsonNode prune(JsonNode node, Shape shape, String path) {
    var each = shape instanceof Shape.Many many ? many.each() : CardSchema.FREE;
    if (node.isArray()) {
      var array = JsonNodeFactory.instance.arrayNode();
      for (int i = 0; i < node.size(); i++) {
        var kept = chosen(node.get(i), each, SafeText.pointer(path, Integer.toString(i)));
        if (kept != null) {
          array.add(kept);
        }
      }
      return array;
    }
    if (!node.isObject()) {
      return node;
    }
    var object = JsonNodeFactory.instance.objectNode();
    for (var member : node.properties()) {
      var at = SafeText.pointer(path, member.getKey());
      var kept =
          shape instanceof Shape.Message message
              ? field(member.getValue(), message.members().get(member.getKey()), at)
              : chosen(member.getValue(), each, at);
      if (kept != null) {
        object.set(member.getKey(), kept);
      }
    }
    return object;
  }

  /** Something whose very presence is the publisher's choice, such as an element or a scope. */
  private @Nullable JsonNode chosen(JsonNode value, Shape shape, String path) {
    int noted = unsigned.size();
    var pruned = prune(value, shape, path);
    if (!sdk || !isEmpty(pruned)) {
      return pruned;
    }
    unsigned.subList(noted, unsigned.size()).clear();
    note(path);
    return null;
  }

  private @Nullable JsonNode field(JsonNode value, Shape.@Nullable Member defined, String path) {
    if (defined == null || defined.presence() == Presence.LEGACY) {
      if (sdk && (defined == null || !isEmpty(value))) {
        note(path);
      }
      return sdk ? null : value;
    }
    if (value.isNull()) {
      return null;
    }
    var presence = defined.presence();
    if (presence == Presence.KIND) {
      return chosen(value, defined.shape(), path);
    }
    if (presence != Presence.KEPT && value.isBoolean() && !value.booleanValue()) {
      if (presence != Presence.OFF_BY_DEFAULT) {
        note(path);
      }
      return null;
    }
    var pruned = prune(value, defined.shape(), path);
    return isEmpty(pruned) && (sdk || presence != Presence.KEPT) ? null : pruned;
  }

  private void note(String path) {
    if (unsigned.size() < MAX_PATHS) {
      unsigned.add(path);
    }
  }

  private static boolean isEmpty(JsonNode node) {
    return node.isNull()
        || (node.isContainerNode() && node.isEmpty())
        || (node.isTextual() && node.textValue().isEmpty());
  }
}
