package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;

/** One of a skill's arguments, as it is declared. */
public record Parameter(String name, Type type, boolean required, String description) {
  public enum Type {
    TEXT("a string"),
    INTEGER("a whole number"),
    BOOLEAN("true or false"),
    /** A list of strings. One string alone is a list of one. */
    TEXTS("a list of strings");

    private final String inWords;

    Type(String inWords) {
      this.inWords = inWords;
    }

    String inWords() {
      return inWords;
    }

    // Clients built on protobuf hold every number as a double, and so write 5 as 5.0.
    boolean fits(JsonNode value) {
      return switch (this) {
        case TEXT -> value.isTextual();
        case INTEGER -> value.canConvertToLong() && value.doubleValue() % 1 == 0;
        case BOOLEAN -> value.isBoolean();
        case TEXTS ->
            value.isTextual()
                || (value.isArray() && value.valueStream().allMatch(JsonNode::isTextual));
      };
    }
  }

  public static Parameter required(String name, Type type, String description) {
    return new Parameter(name, type, true, description);
  }

  public static Parameter optional(String name, Type type, String description) {
    return new Parameter(name, type, false, description);
  }
}
