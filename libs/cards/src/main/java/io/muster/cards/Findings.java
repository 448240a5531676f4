package io.muster.cards;

import com.fasterxml.jackson.databind.node.JsonNodeType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Collects a card's problems. Messages name fields that A2A defines, and never quote a value. */
final class Findings {
  /** For each code, so that a flood of one kind cannot hide another. */
  private static final int MAX_OF_A_KIND = 50;

  private final List<Problem> errors = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private final Map<ProblemCode, Integer> counts = new EnumMap<>(ProblemCode.class);
  private int omitted;

  void add(ProblemCode code, Field field, String message) {
    if (counts.merge(code, 1, Integer::sum) > MAX_OF_A_KIND) {
      omitted++;
    } else {
      (code.effect() == ProblemCode.Effect.WARNS ? warnings : errors)
          .add(code.at(field.pointer(), message));
    }
  }

  /** Warns if the field is absent, and gives it back. */
  Field required(Field field) {
    if (!field.isPresent()) {
      add(ProblemCode.FIELD_MISSING, field, "Add \"" + field.key() + "\", which A2A requires.");
    }
    return field;
  }

  /** Whether the field has the type. Warns if it is present with another. */
  boolean is(JsonNodeType type, Field field) {
    var found = field.value().getNodeType();
    if (found != type && field.isPresent()) {
      add(
          ProblemCode.WRONG_TYPE,
          field,
          "Write " + describe(type) + " here, not " + describe(found) + ".");
    }
    return found == type;
  }

  String text(Field field) {
    is(JsonNodeType.STRING, field);
    return field.text();
  }

  /** The texts of an array that are not blank. A lone string stands for an array of one. */
  List<String> texts(Field field) {
    var elements = is(JsonNodeType.ARRAY, field) ? field.children() : List.of(field);
    return elements.stream()
        .map(element -> field.value().isArray() ? text(element) : element.text())
        .filter(text -> !text.isEmpty())
        .toList();
  }

  /** The objects of an array. */
  List<Field> objects(Field field) {
    return is(JsonNodeType.ARRAY, field)
        ? field.children().stream().filter(element -> is(JsonNodeType.OBJECT, element)).toList()
        : List.of();
  }

  /** True for {@code true}, and with a warning for the string "true" in any case. */
  boolean flag(Field field) {
    return is(JsonNodeType.BOOLEAN, field)
        ? field.value().booleanValue()
        : field.text().equalsIgnoreCase("true");
  }

  boolean refuses() {
    return !errors.isEmpty();
  }

  /** Errors first. */
  List<Problem> problems() {
    var all = new ArrayList<>(errors);
    all.addAll(warnings);
    if (omitted > 0) {
      all.add(
          ProblemCode.MORE_PROBLEMS.saying(
              omitted + " more of the same kinds are not shown. Fix these and check again."));
    }
    return List.copyOf(all);
  }

  private static String describe(JsonNodeType type) {
    return switch (type) {
      case BOOLEAN -> "true or false";
      case ARRAY -> "an array";
      case OBJECT -> "an object";
      default -> "a " + type.name().toLowerCase(Locale.ROOT);
    };
  }
}
