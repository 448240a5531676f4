package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.SafeText;
import java.util.List;
import java.util.Optional;

/** A skill's arguments, of the declared types. Their text holds no NUL or lone surrogate. */
public final class Arguments {
  private static final int MOST_TEXTS = 100;

  private final JsonNode members;

  Arguments(JsonNode members) {
    this.members = members;
  }

  /** The value of a required parameter. */
  public String text(String name) {
    return SafeText.of(members.required(name).asText());
  }

  /** Blank is absent, since models and forms fill in every field. */
  public Optional<String> optionalText(String name) {
    return Optional.ofNullable(members.path(name).textValue())
        .filter(text -> !text.isBlank())
        .map(SafeText::of);
  }

  public List<String> texts(String name) {
    var value = members.path(name);
    if (value.size() > MOST_TEXTS) {
      throw RpcException.invalidParams(
          "The argument '" + name + "' may have " + MOST_TEXTS + " items at most.");
    }
    return value.isArray()
        ? value.valueStream().map(item -> SafeText.of(item.asText())).toList()
        : optionalText(name).stream().toList();
  }

  /** A number from 1 up. */
  public long positive(String name, long whenAbsent) {
    long number = members.path(name).asLong(whenAbsent);
    if (number < 1) {
      throw RpcException.invalidParams("The argument '" + name + "' must be 1 or more.");
    }
    return number;
  }

  public boolean flag(String name) {
    return members.path(name).booleanValue();
  }
}
