package io.muster.system.areg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.system.harness.Reply;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PublishIT extends AregStory {

  @Test
  void theRegistryAssignsTheIdAndTheTime() {
    var draft =
        agent.version("1.0.0").with("/tags", List.of("finance")).with("/_comment", "For readers.");

    var reply = tryToPublish(draft).expect(201);

    var entry = anyone.get(reply.header("Location")).expect(200);
    assertThat(entry.at("/registry_id")).isEqualTo(reply.at("/registry_id"));
    assertThat(entry.at("/published_at")).isEqualTo(reply.at("/published_at")).endsWith("Z");
    assertThat(entry.at("/signature")).isEqualTo(draft.json().path("signature").asText());
    assertThat(entry.json().has("updated_at")).isFalse();
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("/agent_version", "^1.2.3"),
        arguments("/agent_version", "1.x"),
        arguments("/agent_version", "latest"),
        arguments("/agent_version", "01.2.3"),
        arguments("/agent_version", "1.2.3-beta"),
        arguments("/agent_version", "1.2.3\n"),
        arguments("/agent_version", -1),
        arguments("/agent_version", BigInteger.TEN.pow(400)),
        arguments("/agent_id", "billing"),
        arguments("/sc_standard", "SC-006"),
        arguments("/registry_id", UUID.randomUUID()),
        arguments("/published_at", "2027-01-01T00:00:00Z"),
        arguments("/updated_at", "2027-01-01T00:00:00Z"),
        arguments("/yanked", true),
        arguments("/yank_reason", "why"),
        arguments("/aaif_url", "not a uri"),
        arguments("/aaif_url", "https://a.example/%"),
        arguments("/aaif_url", null),
        arguments("/publisher/name", "a\0b"),
        arguments("/publisher/name", "x".repeat(257)),
        arguments("/publisher/url", "https://bücher.example"),
        arguments("/publisher/twitter", "@a"),
        arguments("/tags", List.of("a", "a")),
        arguments("/tags", List.of("\0")),
        arguments("/tags", List.of("x".repeat(65))),
        arguments("/tags", IntStream.range(0, 33).mapToObj(Integer::toString).toList()),
        arguments("/conformance_level", "Gold"),
        arguments("/surprise", 1));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("faults")
  void aBadFieldIsNamed(String pointer, Object value) {
    var reply = tryToPublish(agent.version("1.0.0").with(pointer, value)).expect(400);

    assertThat(reply.at("/detail")).contains(pointer.substring(1).replace('/', '.'));
    assertThat(agent.site().visits()).isEmpty();
  }

  @Test
  void everyBadFieldIsNamedAtOnce() {
    var draft =
        agent
            .version("1.0.0")
            .without("/aaif_url")
            .without("/publisher/name")
            .without("/publisher/public_key_url")
            .with("/tags", "finance");

    assertThat(tryToPublish(draft).expect(400).at("/detail"))
        .contains("aaif_url", "publisher.name", "publisher.public_key_url", "tags");
  }

  @Test
  void aBodyThatIsNotOneSmallJsonObjectIsRefused() {
    for (var body :
        List.of(
            "",
            "{",
            "[]",
            "{} {}",
            "{\"a\":1,\"a\":2}",
            "{\"a\":\"\\ud800\"}",
            "{\"a\":1e99999999999}",
            "[".repeat(5_000))) {
      assertThat(alice.post(ENTRIES, body).expect(400).errorCode()).isEqualTo("invalid_request");
    }
    assertThat(alice.post(ENTRIES, " ".repeat(70_000)).expect(413).errorCode())
        .isEqualTo("too_large");
  }

  @Test
  void aByteOrderMarkAndWindowsLineEndsAreFine() {
    var saved = "\ufeff" + agent.version("1.0.0").json().toPrettyString().replace("\n", "\r\n");

    assertThat(alice.post(ENTRIES, saved).status()).isEqualTo(201);
  }

  @Test
  void twelveConcurrentPublishesOfOnePairLeaveOneEntry() {
    var draft = agent.version("1.0.0");

    var replies = allAtOnce(12, _ -> tryToPublish(draft));

    assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(1);
    assertThat(replies).filteredOn(reply -> reply.status() == 409).hasSize(11);
    var named = replies.stream().map(reply -> reply.at("/registry_id")).distinct().toList();
    assertThat(named).hasSize(1);
    anyone.get(ENTRIES + "/" + named.getFirst()).expect(200);
  }

  @Test
  void theDefinitionMustNameTheSameAgentAndVersion() {
    var otherVersion = Json.write(agent.definition("2.0.0"));
    var otherAgent =
        Json.write(agent.definition("1.0.0").put("agent_id", UUID.randomUUID().toString()));
    var noAgent = Json.write(agent.definition("1.0.0").without("agent_id"));

    for (var definition : List.of(otherVersion, otherAgent, noAgent)) {
      assertThat(unprocessable(agent.version("1.0.0", definition)))
          .isEqualTo("definition_mismatch");
    }
    anyone.get(agentPath("versions")).expect(404);
  }

  @Test
  void anotherFormatIsComparedWhereItCanBe() {
    alice.publish(agent.version("1.0.0", Json.write(Map.of("title", "Billing"))));

    assertThat(unprocessable(agent.version("1.1.0", Json.write(Map.of("version", "9.0.0")))))
        .isEqualTo("definition_mismatch");
  }

  @Test
  void aDocumentThatIsNotJsonCanOnlyBePublishedUnsigned() {
    var draft = agent.version("1.0.0");
    agent.site().serve(agent.definitionPath("1.0.0"), "text/yaml", "name: billing\n");

    assertThat(unprocessable(draft)).isEqualTo("signature_invalid");
    alice.publish(draft.unsigned());
  }

  @Test
  void capabilitiesAreTakenFromTheDefinitionOrMustAgreeWithIt() {
    var definition = agent.definition("1.0.0");
    definition.withObject("/agent").putArray("required_capabilities").add("tool.mcp");
    var draft = agent.version("1.0.0", Json.write(definition));

    assertThat(unprocessable(draft.with("/required_capabilities", List.of("memory.redis"))))
        .isEqualTo("definition_mismatch");
    assertThat(anyone.get(path(alice.publish(draft))).as(Entry.class).requiredCapabilities())
        .containsExactly("tool.mcp");
  }

  @Test
  void aDefinitionThatCannotBeFetchedIsRefusedWithTheCause() {
    var draft = agent.version("1.0.0");
    var site = agent.site().serve("/huge", " ".repeat(512 * 1024 + 1).getBytes(UTF_8));
    var blocked = stack.web().site("inside").pointAt("127.0.0.2");

    Map.of(
            site.url("/missing"),
            "404",
            site.url("/huge"),
            "too_large",
            blocked.url("/agent.json"),
            "address_blocked",
            "file:///etc/hostname",
            "url_invalid")
        .forEach((url, cause) -> {
          Reply reply = tryToPublish(draft.with("/aaif_url", url)).expect(422);
          assertThat(reply.errorCode()).isEqualTo("definition_unreachable");
          assertThat(reply.at("/detail")).contains(cause);
        });
  }

  @Test
  void aDefinitionAtTheSizeLimitIsPublishedWhateverRobotsSays() {
    var definition = agent.definition("1.0.0").put("padding", "");
    definition.put("padding", "x".repeat(512 * 1024 - Json.write(definition).length));
    agent.site().robots("User-agent: *\nDisallow: /\n");

    assertThat(tryToPublish(agent.version("1.0.0", Json.write(definition))).status())
        .isEqualTo(201);
  }
}
