package io.muster.system.cli;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.system.harness.Caller;
import io.muster.system.harness.CommandLineUser;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class EntryCommandsIT {
  private final Stack stack = Stack.shared();
  private final Caller caller = stack.user("carol");
  private final CommandLineUser carol = new CommandLineUser(stack, caller);
  private final CommandLineUser consumer = carol.anonymous();
  private final TestAgent agent = stack.agent("billing");
  private final String id = agent.id().toString();
  private final String path = agent.definitionPath("1.0.0");
  private final String url = agent.site().url(path);

  @Test
  void aDefinitionIsPublishedFoundResolvedAndYanked() throws IOException {
    var definition = agent.definition("1.0.0");
    definition.putArray("tags").add(id);
    definition.withObject("/provenance").put("license", "MIT");
    definition.withArray("/agent/required_capabilities").add("tool.mcp");
    agent.site().serve(path, Json.write(definition));
    Files.writeString(carol.folder().resolve("muster-key.jwk"), agent.key().privateJwk());

    carol.succeed("publish", url, "--publisher", "Billing team");

    var entry = caller.resolve(agent);
    assertThat(entry.tags()).containsExactly(id);
    assertThat(entry.license()).isEqualTo("MIT");
    assertThat(entry.requiredCapabilities()).containsExactly("tool.mcp");
    eventually().until(() -> caller.get("/v1/search?tag=" + id).at("/total").equals("1"));
    assertThat(consumer.succeed("search", "--areg", "--tag", id)).contains(id, "1.0.0");
    assertThat(consumer.succeed("resolve", id, "--require-signature", "--out", "agent.json"))
        .contains("Valid, by a key at " + agent.keyUrl());
    assertThat(carol.folder().resolve("agent.json")).hasBinaryContent(Json.write(definition));

    carol.succeed("yank", id, "1.0.0", "--reason", "leaks invoices");

    var refusal = consumer.run("resolve", id, "1.0.0");
    assertThat(refusal.status()).isEqualTo(1);
    assertThat(refusal.err()).contains("yanked: leaks invoices");
  }

  @Test
  void aSwappedDefinitionIsRefusedEvenUnsigned() {
    agent.site().serve(path, "text/yaml", "name: billing");
    carol.succeed("publish", url, "--unsigned", "--agent-id", id, "--agent-version", "1.0.0");
    assertThat(consumer.succeed("resolve", id)).contains("matches the registry's digest");

    agent.site().serve(path, "text/yaml", "name: evil");

    var refusal = consumer.run("resolve", id, "--json");
    assertThat(refusal.status()).isEqualTo(1);
    assertThat(refusal.out()).contains("definition_changed");
  }

  @Test
  void aRefusedPublishSaysWhy() {
    agent.version("1.0.0");
    carol.succeed("keygen");

    assertThat(consumer.run("publish", url).err()).contains("muster login");
    assertThat(carol.run("publish", url, "--json").out()).contains("signature_invalid");
    assertThat(carol.succeed("publish", url, "--dry-run")).contains("\"agent_version\": \"1.0.0\"");
    caller.get("/v1/resolve/" + id).expect(404);
  }

  @Test
  void loginOnALocalStackPointsToTheTokenCommand() {
    assertThat(consumer.run("login").err()).contains("muster token");
  }
}
