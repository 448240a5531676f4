package io.muster.system.assistants;

import static io.muster.system.harness.Caller.encode;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.muster.api.Json;
import io.muster.api.directory.ListingSummary;
import io.muster.system.harness.Reply;
import io.muster.testing.SharedData;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArdIT extends AssistantStory {
  private static final String CARD = "application/a2a-agent-card+json";

  @Test
  void aSearchGivesScoredEntriesAPageAtATime() {
    var best = listed(stack.agent(word));
    var other = mentioning("Other");
    var query = Map.of("text", "a " + word);

    var first = search(Map.of("query", query, "pageSize", 1));
    var second = search(Map.of("query", query, "pageToken", first.at("/pageToken")));

    assertThat(first.at("/results/0/identifier"))
        .isEqualTo("urn:air:" + host(best) + ":agent:" + best.id());
    assertThat(first.at("/results/0/url")).isEqualTo(best.cardUrl());
    assertThat(first.at("/results/0/source")).isEqualTo(stack.url() + "/ard");
    assertThat(first.at("/results/0/tags/0")).isEqualTo(word);
    assertThat(first.at("/results/0/capabilities/0")).isEqualTo("answer");
    assertThat(second.json().findValuesAsText("url")).containsExactly(other.cardUrl());
    assertThat(second.json().has("pageToken")).isFalse();
    assertThat(first.json().at("/results/0/score").asInt())
        .isBetween(second.json().at("/results/0/score").asInt() + 1, 100);
  }

  @Test
  void aFiltersValuesAreAlternativesAndItsFieldsAllHold() {
    var signed = listed(stack.agent(word));
    var unsigned = mentioning("Other");

    assertThat(filtered(Map.of("type", "application/mcp-server-card+json"))).isEmpty();
    assertThat(filtered(Map.of("type", CARD, "publisher", List.of(host(signed), host(unsigned)))))
        .hasSize(2);
    assertThat(filtered(Map.of("tags", "other"))).containsExactly(unsigned.cardUrl());
    assertThat(filtered(Map.of("metadata.traits", "signed"))).containsExactly(signed.cardUrl());
    assertThat(filtered(Map.of("metadata.traits", "signed", "tags", "other"))).isEmpty();
  }

  @Test
  void exploringCountsAllMatches() {
    listed(stack.agent(word));
    mentioning("Other");
    var facets =
        List.of(
            Map.of("field", "type"), Map.of("field", "metadata.traits", "limit", 1, "minCount", 2));

    var reply =
        anyone.post(
            "/ard/explore",
            Map.of("query", Map.of("text", word), "resultType", Map.of("facets", facets)));

    assertThat(reply.expect(200).json())
        .isEqualTo(
            Json.read(
                """
                {"resultType": "facets", "facets": {
                  "type": {"buckets": [{"value": "application/a2a-agent-card+json", "count": 2}], "otherCount": 0},
                  "metadata.traits": {"buckets": [{"value": "a2a:1.0", "count": 2}], "otherCount": 10}}}\
                """,
                JsonNode.class));
  }

  @Test
  void theListIsFilteredAndOrdered() {
    var older = mentioning("Alpha");
    var newer = mentioning("Beta");
    var both = "publisherId = '" + host(older) + ", " + host(newer) + "'";

    assertThat(names(both, "")).containsExactly("Beta", "Alpha");
    assertThat(names(both, "displayName")).containsExactly("Alpha", "Beta");
    assertThat(names(both + " AND displayName = \"alpha\"", "")).containsExactly("Alpha");
    assertThat(names(both + " and updatedAfter > " + older.updatedAt(), "updatedAt DESC"))
        .containsExactly("Beta");
    assertThat(names(both + " AND updatedAfter > '+999999999-01-01'", "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          search  |                                                      | JSON object
          search  | null                                                 | 'body' is missing
          search  | []                                                   | JSON object
          search  | {"query": {}}                                        | 'query.text' is missing
          search  | {"query": {"text": "a", "filters": {}}}              | 'query.filters' is unknown
          search  | {"query": {"text": "a", "filter": {"price": "1"}}}   | unsupported field 'price'
          search  | {"query": {"text": "a", "filter": {"tags": [null]}}} | query.filter
          search  | {"query": {"text": "a"}, "pageSize": "many"}         | 'pageSize'
          search  | {"query": {"text": "a"}, "pageSize": 0}              | 1 or more
          search  | {"query": {"text": "a"}, "pageToken": "AAAA"}        | 'pageToken'
          search  | {"query": {"text": "a"}, "federation": "all"}        | 'federation'
          explore | {}                                                   | 'resultType' is missing
          explore | {"resultType": {"facets": [{"field": "tags"}]}}      | must be type
          """)
  void aBadRequestIsRefusedInArdsShape(String route, String body, String cause) {
    var reply = anyone.post("/ard/" + route, body).expect(400);

    assertThat(reply.at("/errorCode")).isEqualTo("INVALID_ARGUMENT");
    assertThat(reply.at("/message")).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          filter  | type
          filter  | type = 'a' AND
          filter  | type = 'a' OR type = 'b'
          filter  | type > 'a'
          filter  | updatedAfter > 'yesterday'
          orderBy | score
          limit   | 1
          """)
  void aBadListParameterIsNamed(String name, String value) {
    assertThat(anyone.get("/ard/agents?" + name + "=" + encode(value)).expect(400).at("/message"))
        .contains(name);
  }

  @Test
  void theManifestLeadsToTheRegistryAndToMcp() {
    var manifest = anyone.get("/.well-known/ai-catalog.json").expect(200);

    assertThat(anyone.get("/.well-known/ard.json").text()).isEqualTo(manifest.text());
    assertThat(manifest.at("/entries/0/type")).isEqualTo("application/ai-registry+json");
    assertThat(manifest.json().findValuesAsText("url"))
        .contains(stack.url() + "/ard", stack.url() + "/mcp");
  }

  @Test
  void theManifestAndTheEntriesFitTheOfficialSchema() throws IOException {
    var schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(
                Files.readString(SharedData.path("spec/schemas/ard/ai-catalog.schema.json")));
    listed(stack.agent(word));
    var items = anyone.get("/ard/agents?pageSize=100").json().path("items");

    assertThat(schema.validate(anyone.get("/.well-known/ard.json").json())).isEmpty();
    assertThat(items).isNotEmpty();
    assertThat(
            schema.validate(
                Json.MAPPER
                    .createObjectNode()
                    .put("specVersion", "1.0")
                    .<JsonNode>set("entries", items)))
        .isEmpty();
  }

  @Test
  void theOpenApiDocumentHasTheRoutesWithArdsNames() {
    var api = anyone.get("/openapi.json").expect(200).json();

    assertThat(api.path("paths").fieldNames())
        .toIterable()
        .contains("/a2a", "/mcp", "/ard/search", "/ard/explore", "/ard/agents");
    assertThat(api.at("/components/schemas/ArdSearch/properties").has("pageSize")).isTrue();
    assertThat(api.at("/components/schemas/ArdResult/properties").has("displayName")).isTrue();
  }

  private ListingSummary mentioning(String name) {
    var agent = stack.agent(name.toLowerCase(Locale.ROOT));
    return indexed(
        agent.serve(agent.card().put("name", name).put("description", "Knows of " + word + ".")));
  }

  private Reply search(Object request) {
    return anyone.post("/ard/search", request).expect(200);
  }

  private List<String> filtered(Map<String, ?> filter) {
    return search(Map.of("query", Map.of("text", word, "filter", filter)))
        .json()
        .findValuesAsText("url");
  }

  private List<String> names(String filter, String orderBy) {
    var reply = anyone.get("/ard/agents?filter=" + encode(filter) + "&orderBy=" + encode(orderBy));
    return reply.expect(200).json().findValuesAsText("displayName");
  }

  private static String host(ListingSummary listing) {
    return URI.create(listing.cardUrl()).getHost();
  }
}
