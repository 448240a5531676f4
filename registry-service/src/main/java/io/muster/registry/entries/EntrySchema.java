package io.muster.registry.entries;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.PathType;
import io.muster.api.Json;
import io.muster.api.areg.EntryDraft;
import io.muster.registry.http.JsonBody;
import io.muster.registry.origins.PublisherOrigin;
import io.muster.web.ApiException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Checks what a publisher sends, and names every field that is wrong. */
final class EntrySchema {

  static final List<String> ASSIGNED_BY_REGISTRY =
      List.of("registry_id", "published_at", "updated_at");
  static final String VERSION_RULE =
      "must be three numbers without leading zeros, such as 1.2.3; ranges, 'latest' and"
          + " pre-releases are not versions";

  private static final int MAX_FAULTS = 40;
  private static final Pattern VERSION = Pattern.compile("(0|[1-9][0-9]*)(\\.(0|[1-9][0-9]*)){2}");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(
              SpecificationVersion.DRAFT_2020_12,
              registry ->
                  registry.schemaRegistryConfig(
                      SchemaRegistryConfig.builder()
                          .formatAssertionsEnabled(true)
                          .pathType(PathType.JSON_PATH)
                          .locale(Locale.ENGLISH)
                          .build()))
          .getSchema(EntrySchema.class.getResourceAsStream("/areg/entry-request.schema.json"));

  private EntrySchema() {}

  static boolean isVersion(String text) {
    return VERSION.matcher(text).matches();
  }

  static EntryDraft read(ObjectNode sent) {
    var faults = new ArrayList<String>();
    var body = sent.deepCopy();
    for (var field : ASSIGNED_BY_REGISTRY) {
      if (body.remove(field) != null) {
        faults.add(field + ": is assigned by the registry, so leave it out");
      }
    }
    SCHEMA.validate(body).forEach(error -> faults.add(describe(error)));
    findControlCharacters(body, "", faults);
    var publisher = body.path("publisher");
    if (body.hasNonNull("signature") && !publisher.has("public_key_url")) {
      faults.add("publisher.public_key_url: is required with a signature");
    }
    var url = publisher.path("url").asText();
    if (url.regionMatches(true, 0, "http", 0, 4) && PublisherOrigin.of(url).isEmpty()) {
      faults.add("publisher.url: must name a host");
    }
    if (!faults.isEmpty()) {
      throw refusal(faults);
    }
    return Json.MAPPER.convertValue(body, EntryDraft.class);
  }

  private static ApiException refusal(List<String> faults) {
    var listed = faults.stream().distinct().limit(MAX_FAULTS).toList();
    return JsonBody.invalid("The entry is not valid. " + String.join(". ", listed) + ".");
  }

  private static String describe(com.networknt.schema.Error error) {
    var field = error.getInstanceLocation().toString().replaceFirst("^\\$\\.?", "");
    var member = field.isEmpty() ? error.getProperty() : field + "." + error.getProperty();
    return switch (error.getKeyword()) {
      case "required" -> member + ": is required";
      case "additionalProperties" -> member + ": is not a field of an entry";
      case "pattern", "format" -> field + ": " + formOf(field);
      default -> field + ": " + error.getMessage();
    };
  }

  private static String formOf(String field) {
    if (field.endsWith("_version")) {
      return VERSION_RULE;
    }
    if (field.endsWith("url")) {
      return "must be an absolute URI, with spaces and non-ASCII characters percent-encoded";
    }
    return field.equals("agent_id") ? "must be a UUID" : "must not be blank";
  }

  // No field spans lines, and a pattern's "$" would let a last line break through.
  private static void findControlCharacters(JsonNode node, String field, List<String> faults) {
    if (node.isTextual() && CONTROL.matcher(node.textValue()).find()) {
      faults.add(field + ": must not hold control characters");
    } else if (node.isArray()) {
      node.forEach(element -> findControlCharacters(element, field, faults));
    }
    for (var member : node.properties()) {
      var name = field.isEmpty() ? member.getKey() : field + "." + member.getKey();
      findControlCharacters(member.getValue(), name, faults);
    }
  }
}
