package io.muster.a2a;

import static io.muster.a2a.Parameter.Type.INTEGER;
import static io.muster.a2a.Parameter.Type.TEXT;
import static io.muster.a2a.Parameter.Type.TEXTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointTest {
  private static final Skill GREET =
      new Skill(
          "greet",
          "Greet",
          "Greets.",
          List.of("hello"),
          List.of(),
          List.of(
              Parameter.required("name", TEXT, "Whom."),
              Parameter.optional("times", INTEGER, "How often."),
              Parameter.optional("titles", TEXTS, "Before the name.")));
  private static final String TO_ADA = "{'data': {'skill': 'greet', 'name': 'Ada', 'times': 2.0}}";

  private final Endpoint<String> endpoint =
      new Endpoint<String>(
              Clock.fixed(Instant.parse("2027-01-02T03:04:05Z"), ZoneOffset.UTC),
              _ -> RpcException.refusal(429, "rate_limited", "Slow down.", 7))
          .prose(text -> Json.MAPPER.createObjectNode().put("skill", "greet").put("name", text))
          .skill(
              GREET,
              (arguments, call) ->
                  completedFuture(
                      new Answer(
                          "Hello " + arguments.text("name"),
                          Map.of("times", arguments.positive("times", 1), "from", call.caller()))));

  @Test
  void aDataPartRunsItsSkillAndGivesACompletedTask() {
    var reply = json(post("1.0", message("SendMessage", TO_ADA)));

    assertThat(reply.path("id").asInt()).isEqualTo(7);
    assertThat(reply.at("/result/task/status"))
        .isEqualTo(json("{'state': 'TASK_STATE_COMPLETED', 'timestamp': '2027-01-02T03:04:05Z'}"));
    assertThat(reply.at("/result/task/artifacts/0/parts"))
        .isEqualTo(
            json(
                """
                [{'text': 'Hello Ada', 'mediaType': 'text/plain'},
                 {'data': {'times': 2, 'from': 'alice'}, 'mediaType': 'application/json'}]\
                """));
  }

  @ParameterizedTest
  @CsvSource({",", "''", "0.3", "0.3.0"})
  void withoutAVersionTheTaskIsThatOfZeroPointThree(String version) {
    var task = json(post(version, message("message/send", TO_ADA))).path("result");

    assertThat(task.path("kind").asText()).isEqualTo("task");
    assertThat(task.at("/status/state").asText()).isEqualTo("completed");
    assertThat(task.findValuesAsText("kind")).containsExactlyInAnyOrder("task", "text", "data");
  }

  @Test
  void textIsProseUnlessItIsAJsonObject() {
    var prose = "{'text': 'Grace'}, {'text': 'Hopper'}";
    var data = "{'text': '{\\'skill\\': \\'greet\\', \\'name\\': \\'Ada\\\\u0000\\'}'}";

    assertThat(json(post("1.0", message("SendMessage", prose))).findValuesAsText("text"))
        .containsExactly("Hello Grace Hopper");
    assertThat(json(post("1.0", message("SendMessage", data))).findValuesAsText("text"))
        .containsExactly("Hello Ada\uFFFD");
  }

  @Test
  void aClientsContextIsKeptAndItsTaskIsUnknown() {
    var inContext = message("SendMessage", TO_ADA).replace("'parts'", "'contextId': 'c1', 'parts'");

    assertThat(json(post("1.0", inContext)).at("/result/task/contextId").asText()).isEqualTo("c1");
    assertThat(code(post("1.0", inContext.replace("contextId", "taskId")))).isEqualTo(-32001);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'data': {'name': 'Ada'}}                                   | -32602 | one of greet
          {'data': [1]}                                               | -32602 | object
          {'data': {'skill': 'greet', 'name': null}}                  | -32602 | 'name' is missing
          {'data': {'skill': 'greet', 'name': 1}}                     | -32602 | must be a string
          {'data': {'skill': 'greet', 'nam': 'A'}}                    | -32602 | takes name, times
          {'data': {'skill': 'greet', 'name': 'A', 'times': 1.5}}     | -32602 | whole number
          {'data': {'skill': 'greet', 'name': 'A', 'times': 1e9999999}} | -32602 | whole number
          {'data': {'skill': 'greet', 'name': 'A', 'times': 0}}       | -32602 | 1 or more
          {'data': {'skill': 'greet', 'name': 'A', 'titles': [1]}}    | -32602 | list of strings
          {'url': 'https://files.example/a.pdf'}                      | -32005 | Files
          ``                                                          | -32602 | parts
          """)
  void aBadMessageIsToldWhy(String parts, int code, String cause) {
    var reply = post("1.0", message("SendMessage", parts));

    assertThat(code(reply)).isEqualTo(code);
    assertThat(json(reply).at("/error/message").asText()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                             | -32700
          {'jsonrpc':                                                    | -32700
          []                                                             | -32600
          {'id': 1, 'method': 'GetTask'}                                 | -32600
          {'jsonrpc': '2.0', 'id': {}, 'method': 'GetTask'}              | -32600
          {'jsonrpc': '2.0', 'method': 'GetTask'}                        | -32600
          {'jsonrpc': '2.0', 'id': 1, 'method': 'GetTask', 'params': []} | -32600
          """)
  void aBadEnvelopeHasANullId(String body, int code) {
    var reply = post("1.0", body);

    assertThat(code(reply)).isEqualTo(code);
    assertThat(json(reply).get("id").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "2.0, SendMessage, -32009",
    "1.01, SendMessage, -32009",
    "0.3, SendMessage, -32601",
    "1.0, message/send, -32601",
    "1.0, Sing, -32601",
    "1.0, GetTask, -32001",
    "0.3, tasks/cancel, -32001",
    "1.0, SendStreamingMessage, -32004",
    "0.3, tasks/resubscribe, -32004",
    "1.0, GetExtendedAgentCard, -32004",
    "1.0, CreateTaskPushNotificationConfig, -32003",
    "0.3, tasks/pushNotificationConfig/list, -32003"
  })
  void whatIsNotOfferedHasTheCodeThatA2aGivesIt(String version, String method, int code) {
    assertThat(code(post(version, message(method, TO_ADA)))).isEqualTo(code);
  }

  @Test
  void anAddedMethodAnswersToItsNameInEachVersion() {
    endpoint.method(
        Method.GET_PUSH_CONFIG,
        call -> completedFuture(json("{'in': '" + call.version().number() + "'}")));

    assertThat(
            json(post("1.0", message("GetTaskPushNotificationConfig", "")))
                .at("/result/in")
                .asText())
        .isEqualTo("1.0");
    assertThat(
            json(post("0.3", message("tasks/pushNotificationConfig/get", "")))
                .at("/result/in")
                .asText())
        .isEqualTo("0.3");
  }

  @Test
  void theAgentExplainsItsOwnFailures() {
    endpoint.skill(GREET, (_, _) -> failedFuture(new IllegalStateException()));

    var reply = post("1.0", message("SendMessage", TO_ADA));

    assertThat(reply.status()).isEqualTo(429);
    assertThat(reply.headers()).containsEntry("Retry-After", "7");
    assertThat(json(reply).at("/error/data/0/reason").asText()).isEqualTo("RATE_LIMITED");
  }

  @Test
  void hugeAndDeepRequestsAreRefused() {
    assertThat(post("1.0", " ".repeat(RpcRequest.MAX_BYTES + 1)).status()).isEqualTo(413);
    assertThat(code(post("1.0", "[".repeat(30_000) + "]".repeat(30_000)))).isEqualTo(-32600);
  }

  private static String message(String method, String parts) {
    return "{'jsonrpc': '2.0', 'id': 7, 'method': '"
        + method
        + "', 'params': {'message': {'parts': ["
        + parts
        + "]}}}";
  }

  private RpcReply post(String version, String body) {
    return endpoint
        .answer(version, body.replace('\'', '"').getBytes(UTF_8), "alice")
        .toCompletableFuture()
        .join();
  }

  private static int code(RpcReply reply) {
    return json(reply).at("/error/code").asInt();
  }

  private static JsonNode json(RpcReply reply) {
    return Json.read(reply.body(), JsonNode.class);
  }

  private static JsonNode json(String text) {
    return Json.read(text.replace('\'', '"'), JsonNode.class);
  }
}
