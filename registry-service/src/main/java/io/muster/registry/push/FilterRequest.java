package io.muster.registry.push;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.feed.Change;
import io.muster.api.feed.ChangeFilter;
import io.muster.cards.Difference.Concern;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the changes that a subscriber asks for. No filter means all of them. */
public final class FilterRequest {

  private FilterRequest() {}

  public static ChangeFilter read(JsonNode json) {
    if (json.isMissingNode() || json.isNull()) {
      return new ChangeFilter(List.of(), List.of(), List.of());
    }
    if (!(json instanceof ObjectNode object)) {
      throw JsonBody.invalid("'filter' must be an object.");
    }
    new JsonBody(object).allowing("types", "ids", "concerns");
    return new ChangeFilter(
        names(object, "types", Change.Type.values()),
        list(object, "ids", "UUIDs", Ids::read),
        names(object, "concerns", Concern.values()));
  }

  private static <T> List<T> names(ObjectNode filter, String field, T[] known) {
    return list(
        filter,
        field,
        "these: " + Json.text(known),
        name ->
            Arrays.stream(known)
                .filter(each -> Json.text(each).equals(Json.text(name)))
                .findFirst());
  }

  private static <T> List<T> list(
      ObjectNode filter, String field, String expected, Function<String, Optional<T>> reader) {
    var values = filter.path(field);
    var refusal = JsonBody.invalid("'" + field + "' must be an array of " + expected + ".");
    if (filter.hasNonNull(field) && !values.isArray()) {
      throw refusal;
    }
    return values
        .valueStream()
        .map(value -> reader.apply(value.asText()).orElseThrow(() -> refusal))
        .distinct()
        .toList();
  }
}
