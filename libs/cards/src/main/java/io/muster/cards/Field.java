package io.muster.cards;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a card and what is there, read as its author meant it: {@code null} is absent. */
record Field(@Nullable Field parent, String key, JsonNode value) {

  static Field root(JsonNode card) {
    return new Field(null, "", card);
  }

  /** The member with this camelCase name, or else its snake_case twin. */
  Field get(String name) {
    var member = named(name);
    return member.isPresent()
        ? member
        : member.or(named(SnakeCaseStrategy.INSTANCE.translate(name)));
  }

  /** The member whose name the publisher chose, which has no twin. */
  Field named(String name) {
    return new Field(this, name, value.path(name));
  }

  /** The other field if it alone is present, or else this one. */
  Field or(Field other) {
    return isPresent() || !other.isPresent() ? this : other;
  }

  /** An array's elements or an object's members, nulls included. */
  List<Field> children() {
    var children = new ArrayList<Field>(value.size());
    if (value.isArray()) {
      value.forEach(
          element -> children.add(new Field(this, Integer.toString(children.size()), element)));
    } else {
      value.forEachEntry((name, member) -> children.add(new Field(this, name, member)));
    }
    return children;
  }

  boolean isPresent() {
    return !value.isMissingNode() && !value.isNull();
  }

  /** Whether it holds nothing: null, a boolean, a blank string, {@code []} or {@code {}}. */
  boolean isEmpty() {
    return !value.isNumber() && value.isEmpty() && !hasText();
  }

  boolean hasText() {
    return value.isTextual() && !value.textValue().isBlank();
  }

  /** A string or a number as storable text. Anything else is empty. */
  String text() {
    return value.isTextual() || value.isNumber() ? SafeText.of(value.asText().strip()) : "";
  }

  String pointer() {
    return parent == null ? "" : SafeText.pointer(parent.pointer(), key);
  }
}
