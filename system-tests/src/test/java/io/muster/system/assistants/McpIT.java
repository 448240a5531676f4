package io.muster.system.assistants;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Node;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McpIT extends AssistantStory {
  private static final String MODERN = "2026-07-28";

  @ParameterizedTest
  @CsvSource({"'', 2025-11-25", MODERN + ", " + MODERN})
  void theOfficialClientsUseEveryTool(String pinned, String agreed) {
    var agent = stack.agent(word);
    var listing = listed(agent);
    alice.publish(agent.version("1.2.3"));
    var calls =
        List.of(
            tool("find_agents", Map.of("query", word, "traits", List.of("signed"))),
            tool("check_listing", Map.of("url", agent.cardUrl())),
            tool("get_agent_history", Map.of("id", listing.id())),
            tool("resolve_agent", Map.of("agent_id", agent.id(), "version", "1.2.3")),
            tool("find_agents", Map.of("limit", "many")),
            tool("dance", Map.of()));

    var seen =
        Node.run(
            "mcp.js",
            Map.of(
                "url",
                stack.url() + "/mcp",
                "version",
                pinned,
                "token",
                alice.token(),
                "calls",
                calls));

    assertThat(seen.path("errors")).isEmpty();
    assertThat(seen.path("server").asText()).isEqualTo("muster");
    assertThat(seen.path("version").asText()).isEqualTo(agreed);
    assertThat(seen.path("tools").findValuesAsText("name"))
        .containsExactly("find_agents", "check_listing", "get_agent_history", "resolve_agent");
    assertThat(seen.at("/tools/1/inputSchema/required/0").asText()).isEqualTo("url");
    var results = seen.findValues("untrusted");
    assertThat(results.get(0).at("/agents/0/card_url").asText()).isEqualTo(agent.cardUrl());
    assertThat(results.get(1).at("/card/signed").asBoolean()).isTrue();
    assertThat(results.get(2).at("/listing/card/name").asText()).isEqualTo(word);
    assertThat(results.get(3).at("/integrity/state").asText()).isEqualTo("intact");
    assertThat(seen.at("/results/4/isError").asBoolean()).isTrue();
    assertThat(seen.at("/results/5/code").asInt()).isEqualTo(-32602);
  }

  @ParameterizedTest
  @CsvSource({"2025-06-18, 2025-06-18", "1999-01-01, 2025-11-25"})
  void aHandshakeOpensNoSessionAndNoStream(String asked, String agreed) {
    var reply =
        anyone.post("/mcp", rpc("initialize", Map.of("protocolVersion", asked))).expect(200);
    var initialized = Map.of("jsonrpc", "2.0", "method", "notifications/initialized");

    assertThat(reply.at("/result/protocolVersion")).isEqualTo(agreed);
    assertThat(reply.header("Mcp-Session-Id")).isNull();
    assertThat(anyone.post("/mcp", initialized).status()).isEqualTo(202);
    assertThat(anyone.withHeader("Accept", "text/event-stream").get("/mcp").status())
        .isEqualTo(405);
    assertThat(anyone.delete("/mcp").status()).isEqualTo(405);
  }

  @Test
  void headersMustAgreeWithAModernRequest() {
    var meta =
        Map.of(
            "_meta",
            Map.of(
                "io.modelcontextprotocol/protocolVersion",
                MODERN,
                "io.modelcontextprotocol/clientCapabilities",
                Map.of()));
    var modern =
        anyone.withHeader("MCP-Protocol-Version", MODERN).withHeader("Mcp-Method", "prompts/list");

    assertThat(modern.post("/mcp", rpc("prompts/list", meta)).expect(404).at("/error/code"))
        .isEqualTo("-32601");
    assertThat(modern.post("/mcp", rpc("tools/list", meta)).expect(400).at("/error/code"))
        .isEqualTo("-32020");
    assertThat(anyone.post("/mcp", rpc("tools/list", meta)).expect(400).at("/error/code"))
        .isEqualTo("-32020");
    assertThat(modern.post("/mcp", rpc("prompts/list", Map.of())).expect(400).at("/error/code"))
        .isEqualTo("-32602");
  }

  @Test
  void anUnknownVersionIsToldTheKnownOnes() {
    var reply =
        anyone
            .withHeader("MCP-Protocol-Version", "2031-01-01")
            .post("/mcp", rpc("tools/list", Map.of()));

    assertThat(reply.expect(400).at("/error/data/supported/0")).isEqualTo(MODERN);
  }

  @Test
  void pagesOfOtherOriginsAndBadBodiesAreRefused() {
    var ping = rpc("ping", Map.of());

    assertThat(anyone.withHeader("Origin", "http://rebound.example").post("/mcp", ping).status())
        .isEqualTo(403);
    assertThat(anyone.withHeader("Origin", stack.url()).post("/mcp", ping).status()).isEqualTo(200);
    assertThat(anyone.post("/mcp", null).expect(400).at("/error/code")).isEqualTo("-32700");
    assertThat(anyone.post("/mcp", List.of(ping)).expect(400).at("/error/code"))
        .isEqualTo("-32600");
    assertThat(anyone.post("/mcp", " ".repeat(70_000)).status()).isEqualTo(413);
  }
}
