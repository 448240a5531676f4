package io.muster.system.assistants;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.directory.ListingSummary;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Reply;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The cast of the assistants' tests, and the two ways to call a skill by hand. */
abstract class AssistantStory {
  final Stack stack = Stack.shared();
  final Caller alice = stack.user("alice");
  final Caller anyone = stack.anyone();

  /** No other test's agents have it. */
  final String word = "w" + UUID.randomUUID().toString().substring(0, 8) + "x";

  ListingSummary listed(TestAgent agent) {
    return indexed(agent.serveSigned(agent.card()));
  }

  ListingSummary indexed(String cardUrl) {
    alice.list(cardUrl);
    return alice.awaitIndexed(cardUrl);
  }

  static Reply a2a(Caller caller, String skill, Map<String, ?> arguments) {
    var message =
        Map.of(
            "messageId",
            "1",
            "role",
            "ROLE_USER",
            "parts",
            List.of(Map.of("data", call(skill, arguments))));
    return caller
        .withHeader("A2A-Version", "1.0")
        .post("/a2a", rpc("SendMessage", Map.of("message", message)));
  }

  static JsonNode mcp(Caller caller, String tool, Map<String, ?> arguments) {
    var request = rpc("tools/call", tool(tool, arguments));
    return caller.post("/mcp", request).expect(200).json().path("result");
  }

  static Map<String, Object> call(String skill, Map<String, ?> arguments) {
    var data = new HashMap<String, Object>(arguments);
    data.put("skill", skill);
    return data;
  }

  static Map<String, Object> tool(String name, Map<String, ?> arguments) {
    return Map.of("name", name, "arguments", arguments);
  }

  static Map<String, Object> rpc(String method, Map<String, ?> params) {
    return Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", params);
  }
}
