package io.muster.search.pages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;

/** An OpenAPI document, arranged for reading. */
public record ApiView(List<Section> sections, List<Schema> schemas) {
  private static final List<String> METHODS = List.of("get", "post", "put", "patch", "delete");

  private static final List<String> FIRST_SECTIONS = List.of("Search", "Directory", "AREG");

  public record Section(String title, List<Operation> operations) {}

  public record Operation(
      String method,
      String path,
      String summary,
      String description,
      boolean needsToken,
      List<Field> parameters,
      List<Field> body,
      List<Field> responses) {
    public String anchor() {
      return (method + path).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }
  }

  /** A parameter, response or property. {@code schema} names the one to link to, or is empty. */
  public record Field(
      String name, String type, String schema, boolean required, String description) {}

  public record Schema(String name, String description, List<Field> properties) {}

  static ApiView of(JsonNode document) {
    var sections = new LinkedHashMap<String, List<Operation>>();
    FIRST_SECTIONS.forEach(title -> sections.put(title, new ArrayList<>()));
    for (var path : document.path("paths").properties()) {
      for (var method : METHODS) {
        var operation = path.getValue().path(method);
        if (operation.isObject()) {
          sections
              .computeIfAbsent(
                  operation.path("tags").path(0).asText("Other"), _ -> new ArrayList<>())
              .add(operation(document, method, path.getKey(), operation));
        }
      }
    }

    return new ApiView(
        sections.entrySet().stream().map(it -> new Section(it.getKey(), it.getValue())).toList(),
        document
            .at("/components/schemas")
            .propertyStream()
            .filter(it -> it.getValue().has("properties"))
            .map(it -> schema(document, it.getKey(), it.getValue()))
            .sorted(Comparator.comparing(Schema::name))
            .toList());
  }

  private static Operation operation(JsonNode document, String method, String path, JsonNode spec) {
    var parameters =
        spec.path("parameters")
            .valueStream()
            .map(it -> field(document, it.path("name").asText(), it.path("schema"), it));
    var body =
        spec.at("/requestBody/content")
            .propertyStream()
            .map(it -> field(document, it.getKey(), it.getValue().path("schema"), it.getValue()));
    var responses =
        spec.path("responses")
            .propertyStream()
            .map(it ->
                field(document, it.getKey(), it.getValue().findPath("schema"), it.getValue()));
    return new Operation(
        method.toUpperCase(Locale.ROOT),
        path,
        spec.path("summary").asText(),
        spec.path("description").asText(),
        !spec.path("security").isEmpty(),
        parameters.toList(),
        body.toList(),
        responses.toList());
  }

  private static Schema schema(JsonNode document, String name, JsonNode spec) {
    var properties =
        spec.path("properties")
            .propertyStream()
            .map(it -> field(document, it.getKey(), it.getValue(), it.getValue()));
    return new Schema(name, spec.path("description").asText(), properties.toList());
  }

  private static Field field(JsonNode document, String name, JsonNode schema, JsonNode about) {
    var reference = schema.findPath("$ref").asText();
    boolean linked = !reference.isEmpty() && document.at(reference.substring(1)).has("properties");
    return new Field(
        name,
        type(document, schema),
        linked ? nameIn(reference) : "",
        about.path("required").asBoolean(),
        about.path("description").asText());
  }

  /** Objects go by name. Anything simpler is spelt out in place. */
  private static String type(JsonNode document, JsonNode schema) {
    if (schema.has("$ref")) {
      var reference = schema.path("$ref").asText();
      var target = document.at(reference.substring(1));
      return target.has("properties") ? nameIn(reference) : type(document, target);
    }
    if (schema.has("enum")) {
      return schema.path("enum").valueStream().map(JsonNode::asText).collect(joining(" | "));
    }
    if (schema.has("items")) {
      return "array of " + type(document, schema.path("items"));
    }
    if (schema.path("additionalProperties").isObject()) {
      return "map of " + type(document, schema.path("additionalProperties"));
    }
    var type = schema.path("type").isArray() ? schema.path("type").path(0) : schema.path("type");
    return type.asText().equals("string") ? schema.path("format").asText("string") : type.asText();
  }

  private static String nameIn(String reference) {
    return reference.substring(reference.lastIndexOf('/') + 1);
  }
}
