package io.muster.cli.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.JsonDocument;
import io.muster.cli.net.FetchException;
import io.muster.cli.net.Web;
import io.muster.cli.terminal.Failure;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.stream.Collectors;

/** Talks to an OIDC provider. Its refusals are JSON too, so they are returned like any answer. */
record Provider(Web web) {
  private static final int MAX_BYTES = 256 * 1024;

  JsonNode get(String url) {
    try {
      return json(url, web.get(url, MAX_BYTES, false));
    } catch (FetchException e) {
      throw unreachable(url, e.reason());
    }
  }

  JsonNode post(String url, Map<String, String> fields) {
    var form =
        fields.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    try {
      return json(url, web.postForm(url, form, MAX_BYTES));
    } catch (FetchException e) {
      throw unreachable(url, e.reason());
    }
  }

  private static JsonNode json(String url, HttpResponse<byte[]> response) {
    return JsonDocument.tryParse(response.body())
        .orElseThrow(() -> unreachable(url, "answered " + response.statusCode() + " without JSON"))
        .root();
  }

  private static Failure unreachable(String url, String cause) {
    return Failure.negative(
        "provider_unreachable", "The OIDC provider's " + url + " " + cause + ".");
  }
}
