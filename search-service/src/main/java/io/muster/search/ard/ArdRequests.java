package io.muster.search.ard;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import io.muster.api.Json;
import io.muster.cards.SafeText;
import io.muster.web.ApiException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The bodies of ARD's requests (ARD section 7). */
final class ArdRequests {
  private static final int MAX_BYTES = 64 * 1024;
  private static final ObjectReader STRICT =
      Json.MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);

  record ArdQuery(
      @Schema(description = "What an agent should do, in at most 256 characters.")
          @Nullable String text,
      @Schema(description = "For each field, the values of which an entry needs one.")
          @Nullable Map<String, @Nullable List<@Nullable String>> filter) {}

  record ArdSearch(
      @Schema(required = true) @Nullable ArdQuery query,
      @Schema(description = "`auto`, `referrals` or `none`. Each searches only this registry.")
          @Nullable String federation,
      @JsonProperty("pageSize") @Nullable Long pageSize,
      @JsonProperty("pageToken") @Nullable String pageToken) {}

  record ArdExplore(
      @Nullable ArdQuery query,
      @Schema(required = true) @JsonProperty("resultType") @Nullable ArdResultType resultType) {}

  record ArdResultType(@Schema(required = true) @Nullable List<@Nullable ArdFacet> facets) {}

  record ArdFacet(
      @Schema(required = true, description = "`type`, `metadata.traits` or `metadata.status`.")
          @Nullable String field,
      @Nullable Long limit,
      @JsonProperty("minCount") @Nullable Long minCount) {}

  private ArdRequests() {}

  static <T> T read(byte[] body, Class<T> type) {
    if (body.length > MAX_BYTES) {
      throw new ApiException(413, "too_large", "A request may have 64 KiB at most.");
    }
    try {
      return required(STRICT.readValue(body, type), "body");
    } catch (UnrecognizedPropertyException e) {
      throw ApiException.badParameter(place(e), "is unknown");
    } catch (IOException e) {
      throw e instanceof JsonMappingException wrong && !wrong.getPath().isEmpty()
          ? ApiException.badParameter(place(wrong), "is malformed, or of the wrong type")
          : ApiException.badRequest("not_json", "The body must be one JSON object.");
    }
  }

  static <T> T required(@Nullable T value, String name) {
    if (value == null) {
      throw ApiException.badParameter(name, "is missing");
    }
    return value;
  }

  static long positive(@Nullable Long value, String name, long whenAbsent) {
    if (value != null && value < 1) {
      throw ApiException.badParameter(name, "must be 1 or more");
    }
    return value == null ? whenAbsent : value;
  }

  private static String place(JsonMappingException failure) {
    var names =
        failure.getPath().stream()
            .map(JsonMappingException.Reference::getFieldName)
            .filter(Objects::nonNull);
    return SafeText.of(names.collect(Collectors.joining(".")), 100);
  }
}
