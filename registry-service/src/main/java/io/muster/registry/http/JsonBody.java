package io.muster.registry.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.areg.Entry;
import io.muster.web.ApiException;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request body: one JSON object of bounded size, whose text PostgreSQL can store. */
public record JsonBody(ObjectNode json) {

  private static final int MAX_BYTES = 64 * 1024;
  private static final int MAX_DEPTH = 16;
  private static final Set<String> MEDIA_TYPES = Set.of(Entry.MEDIA_TYPE, "application/json");
  private static final String MERGE_PATCH = "application/merge-patch+json";
  private static final ObjectMapper STRICT =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  public static JsonBody read(HttpServerRequest request, InputStream content) {
    try {
      var bytes = content.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new ApiException(413, "too_large", "The body is over the limit of 64 KiB.");
      }
      if (bytes.length > 0) {
        requireJsonType(request);
      }
      if (!(STRICT.readTree(bytes) instanceof ObjectNode object)) {
        throw invalid("The body must be a JSON object.");
      }
      // The entry schema says that a comment is stripped before validation.
      object.remove("_comment");
      requireStorable(object, "");
      return new JsonBody(object);
    } catch (StreamConstraintsException | NumberFormatException e) {
      throw invalid(
          "The body nests deeper than " + MAX_DEPTH + " levels or has an enormous number.");
    } catch (JsonProcessingException e) {
      var at = e.getLocation();
      var where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      var message = String.valueOf(e.getOriginalMessage());
      throw invalid(
          message.startsWith("Duplicate field")
              ? "The body repeats a field" + where + "."
              : "The body is not valid JSON" + where + ".");
    } catch (IOException e) {
      throw invalid("The body could not be read as UTF-8 to its end.");
    }
  }

  public static ApiException invalid(String detail) {
    return ApiException.badRequest("invalid_request", detail);
  }

  public JsonBody allowing(String... fields) {
    var known = Set.of(fields);
    for (var field : json.properties()) {
      if (!known.contains(field.getKey())) {
        throw invalid(
            "The field '%s' is unknown. The body takes %s."
                .formatted(field.getKey(), String.join(", ", new TreeSet<>(known))));
      }
    }
    return this;
  }

  public Optional<String> optionalText(String field, int maxLength) {
    if (!json.hasNonNull(field)) {
      return Optional.empty();
    }
    @Nullable String text = json.path(field).textValue();
    if (text == null || text.isBlank() || text.length() > maxLength) {
      throw invalid(
          "'%s' must be text that is not blank, of %d characters at most."
              .formatted(field, maxLength));
    }
    return Optional.of(text);
  }

  public Optional<UUID> optionalId(String field) {
    return optionalText(field, 36)
        .map(text -> Ids.read(text).orElseThrow(() -> invalid("'" + field + "' must be a UUID.")));
  }

  public String text(String field, int maxLength) {
    return optionalText(field, maxLength).orElseThrow(() -> invalid("'" + field + "' is missing."));
  }

  private static void requireJsonType(HttpServerRequest request) {
    var header = String.valueOf(request.getHeader("Content-Type"));
    var type = header.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    var mergePatch = type.equals(MERGE_PATCH) && request.method().equals(HttpMethod.PATCH);
    if (!MEDIA_TYPES.contains(type) && !mergePatch) {
      throw new ApiException(
          415,
          "unsupported_media_type",
          "Send the body with Content-Type application/json or " + Entry.MEDIA_TYPE + ".");
    }
  }

  private static void requireStorable(JsonNode node, String path) {
    if (node.isTextual() && !isStorable(node.textValue())) {
      throw invalid("'" + path + "' holds a NUL character or half of a surrogate pair.");
    }
    for (var field : node.properties()) {
      if (!isStorable(field.getKey())) {
        throw invalid("A field's name holds a NUL character or half of a surrogate pair.");
      }
      requireStorable(
          field.getValue(), path.isEmpty() ? field.getKey() : path + "." + field.getKey());
    }
    if (node.isArray()) {
      node.forEach(element -> requireStorable(element, path));
    }
  }

  private static boolean isStorable(String text) {
    return text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
  }
}
