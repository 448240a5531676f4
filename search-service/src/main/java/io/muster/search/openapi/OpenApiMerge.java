package io.muster.search.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;

/** Adds one service's OpenAPI document to another's. */
final class OpenApiMerge {
  private static final String SCHEMAS = "/components/schemas";

  private OpenApiMerge() {}

  static ObjectNode of(ObjectNode base, ObjectNode added) {
    var merged = base.deepCopy();
    var source = added.deepCopy();
    renameClashingSchemas(source, merged.at(SCHEMAS));
    for (var path : source.path("paths").properties()) {
      merged
          .withObjectProperty("paths")
          .withObjectProperty(path.getKey())
          .setAll((ObjectNode) path.getValue());
    }
    for (var kind : source.path("components").properties()) {
      merged
          .withObjectProperty("components")
          .withObjectProperty(kind.getKey())
          .setAll((ObjectNode) kind.getValue());
    }
    var tags = merged.withArrayProperty("tags");
    var tagNames = new HashSet<>(tags.findValuesAsText("name"));
    source
        .path("tags")
        .valueStream()
        .filter(tag -> tagNames.add(tag.path("name").asText()))
        .forEach(tags::add);
    return merged;
  }

  /** Each service names its schemas alone, so one name can mean two things, such as "State". */
  private static void renameClashingSchemas(ObjectNode document, JsonNode taken) {
    var schemas = document.withObject(SCHEMAS);
    while (true) {
      // A rename changes the schemas that refer to it, which may then clash in turn.
      var clash =
          schemas
              .propertyStream()
              .filter(it -> taken.has(it.getKey()) && !taken.get(it.getKey()).equals(it.getValue()))
              .findFirst();
      if (clash.isEmpty()) {
        return;
      }
      var name = clash.get().getKey();
      schemas.set("Search" + name, schemas.remove(name));
      for (var holder : document.findParents("$ref")) {
        if (holder.path("$ref").asText().equals("#" + SCHEMAS + "/" + name)) {
          ((ObjectNode) holder).put("$ref", "#" + SCHEMAS + "/Search" + name);
        }
      }
    }
  }
}
