package io.muster.search.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import org.junit.jupiter.api.Test;

class OpenApiMergeTest {
  @Test
  void aNameThatMeansTwoThingsIsKeptApartWithAllThatDependsOnIt() {
    var merged =
        OpenApiMerge.of(document("/submissions", "pending"), document("/search", "intact"));

    assertThat(stateAt(merged, "/submissions")).isEqualTo("pending");
    assertThat(stateAt(merged, "/search")).isEqualTo("intact");
    assertThat(merged.at("/components/schemas").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("Id", "State", "Page", "SearchState", "SearchPage");
  }

  private static String stateAt(ObjectNode document, String path) {
    var page =
        document.at(document.path("paths").path(path).findValue("$ref").asText().substring(1));
    return document.at(page.findValue("$ref").asText().substring(1) + "/enum/0").asText();
  }

  private static ObjectNode document(String path, String state) {
    var json =
        """
        {"paths": {"%s": {"get": {"schema": {"$ref": "#/components/schemas/Page"}}}},
         "components": {"schemas": {
           "Id": {"type": "string"},
           "Page": {"properties": {"state": {"$ref": "#/components/schemas/State"}}},
           "State": {"enum": ["%s"]}}}}
        """
            .formatted(path, state);
    return Json.read(json, ObjectNode.class);
  }
}
