package io.muster.system.assistants;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Node;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class A2aIT extends AssistantStory {
  @ParameterizedTest
  @CsvSource({"1.0, SendMessage", "0.3, message/send"})
  void theOfficialClientUsesEverySkill(String version, String method) {
    var agent = stack.agent(word);
    var listing = listed(agent);
    alice.publish(agent.version("1.2.3"));
    var messages =
        List.of(
            "Find an agent that can " + word,
            call("check_listing", Map.of("url", agent.cardUrl())),
            call("get_agent_history", Map.of("id", listing.id(), "limit", 1)),
            call("resolve_agent", Map.of("agent_id", agent.id())),
            call("dance", Map.of()));

    var outcomes =
        Node.run(
            "a2a.js",
            Map.of(
                "card", card(), "version", version, "token", alice.token(), "messages", messages));

    assertThat(outcomes.findValuesAsText("method")).containsOnly(method);
    assertThat(outcomes.findValuesAsText("state"))
        .filteredOn("TASK_STATE_COMPLETED"::equals)
        .hasSize(4);
    assertThat(outcomes.at("/0/task/artifacts/0/parts/0/text").asText())
        .startsWith("1 agent matches.");
    var results = outcomes.findValues("untrusted");
    assertThat(results.get(0).at("/agents/0/card_url").asText()).isEqualTo(agent.cardUrl());
    assertThat(results.get(1).at("/listing/id").asText()).isEqualTo(listing.id().toString());
    assertThat(results.get(2).at("/versions/0/signature/result").asText()).isEqualTo("valid");
    assertThat(results.get(3).at("/entry/agent_version").asText()).isEqualTo("1.2.3");
    assertThat(outcomes.at("/4/error/message").asText()).contains("one of find_agents");
  }

  @Test
  void theVersionComesFromTheHeaderOrTheQueryAndIsOtherwiseZeroPointThree() {
    var request = rpc("ListTasks", Map.of());

    assertThat(anyone.post("/a2a?A2A-Version=1.0", request).at("/result/totalSize")).isEqualTo("0");
    assertThat(anyone.post("/a2a", request).at("/error/message")).contains("A2A-Version: 1.0");
    assertThat(anyone.withHeader("A2A-Version", "2.0").post("/a2a", request).at("/error/code"))
        .isEqualTo("-32009");
  }

  @ParameterizedTest
  @CsvSource({
    "application/json",
    "application/a2a+json",
    "application/x-www-form-urlencoded",
    "multipart/form-data"
  })
  void whatIsNotARequestIsToldSo(String type) {
    var caller = anyone.withHeader("Content-Type", type);

    assertThat(caller.post("/a2a", null).at("/error/code")).isEqualTo("-32700");
    assertThat(caller.post("/a2a", "{").at("/error/code")).isEqualTo("-32700");
    assertThat(caller.post("/a2a", " ".repeat(70_000)).status()).isEqualTo(413);
    assertThat(caller.get("/a2a").status()).isEqualTo(405);
  }

  private String card() {
    return stack.url() + "/.well-known/agent-card.json";
  }
}
