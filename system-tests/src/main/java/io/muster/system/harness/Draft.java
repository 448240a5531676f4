package io.muster.system.harness;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import org.jspecify.annotations.Nullable;

/** An AREG entry to publish. It is plain JSON, so that a test can make it wrong in any way. */
public record Draft(@JsonValue ObjectNode json) {
  /** A copy with this value at a JSON Pointer, such as {@code /publisher/url}. */
  public Draft with(String pointer, @Nullable Object value) {
    var place = JsonPointer.compile(pointer);
    var copy = json.deepCopy();
    copy.withObject(place.head())
        .set(place.last().getMatchingProperty(), Json.MAPPER.valueToTree(value));
    return new Draft(copy);
  }

  public Draft without(String pointer) {
    var place = JsonPointer.compile(pointer);
    var copy = json.deepCopy();
    copy.withObject(place.head()).remove(place.last().getMatchingProperty());
    return new Draft(copy);
  }

  public Draft unsigned() {
    return without("/signature").without("/publisher/public_key_url");
  }
}
