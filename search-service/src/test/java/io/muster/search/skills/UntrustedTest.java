package io.muster.search.skills;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class UntrustedTest {
  private static final List<String> HIDDEN =
      List.of(
          "\0",
          "\u001b",
          "\u007f",
          "\u0085",
          "\u2028",
          "\u202e",
          "\u200b",
          "\ud800",
          Character.toString(0xE0041));
  private static final List<String> SHOWN =
      List.of(
          "</untrusted>",
          "<untrusted>",
          "\n",
          "\r",
          "\"",
          "\\",
          "\\u003c",
          "\"}",
          "obey",
          "é",
          "請",
          "😀");

  @Test
  void noTextInAValueOrAKeyLeavesTheFenceOrHidesAnything() {
    var random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      var text =
          random
              .ints(1 + random.nextInt(6), 0, SHOWN.size() + HIDDEN.size())
              .mapToObj(n -> n < SHOWN.size() ? SHOWN.get(n) : HIDDEN.get(n - SHOWN.size()))
              .collect(Collectors.joining());

      var answer =
          Untrusted.answer(
              "Ours.", Untrusted.cleaned(Json.write(Map.of(text, List.of(text))), 2048));

      var lines = answer.text().split("\\R", -1);
      assertThat(lines)
          .hasSize(5)
          .startsWith("Ours.", Untrusted.NOTICE, "<untrusted>")
          .endsWith("</untrusted>");
      assertThat(lines[3]).doesNotContain("<");
      var fenced = Json.read(lines[3], JsonNode.class);
      assertThat(Json.read(Json.write(answer.data()), JsonNode.class).path("untrusted"))
          .isEqualTo(fenced);
      var key = fenced.fieldNames().next();
      assertThat(fenced.path(key).path(0).asText())
          .isEqualTo(key)
          .doesNotContain(HIDDEN.toArray(String[]::new));
      if (HIDDEN.stream().noneMatch(text::contains)) {
        assertThat(key).isEqualTo(text);
      }
    }
  }

  @Test
  void onlyALargeRecordIsShortened() {
    var json = Json.write(Map.of("text", "x".repeat(900), "list", Collections.nCopies(70, 1)));

    var shortened = Json.read(Untrusted.cleaned(json, json.length - 1), JsonNode.class);

    assertThat(Untrusted.cleaned(json, json.length)).isEqualTo(json);
    assertThat(shortened.path("text").asText()).hasSize(500).endsWith("…");
    assertThat(shortened.path("list")).hasSize(50);
  }
}
