package io.muster.local.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.signatures.SigningKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent of demo/cards.json.
 *
 * @param changes for each later version of the card, the members that it replaces
 */
record SampleCard(
    String host, Signing signing, ObjectNode card, @Nullable List<ObjectNode> changes) {
  enum Signing {
    @JsonProperty("key_set")
    KEY_SET,
    @JsonProperty("embedded_key")
    EMBEDDED_KEY,
    @JsonProperty("tampered")
    TAMPERED,
    @JsonProperty("none")
    NONE
  }

  /** Oldest first. */
  List<ObjectNode> versions() {
    var versions = new ArrayList<>(List.of(card));
    if (changes != null) {
      changes.forEach(change -> versions.add(versions.getLast().deepCopy().setAll(change)));
    }
    return versions;
  }

  String sign(ObjectNode version, SigningKey key, String keyUrl) {
    var json = Json.write(version);
    return switch (signing) {
      case NONE -> version.toPrettyString();
      case KEY_SET -> new String(key.signCard(json, keyUrl), UTF_8);
      case EMBEDDED_KEY -> new String(key.signCardWithEmbeddedKey(json), UTF_8);
      case TAMPERED ->
          new String(key.signCard(json, keyUrl), UTF_8)
              .replace(host + "/a2a", "intruder.example/a2a");
    };
  }
}
