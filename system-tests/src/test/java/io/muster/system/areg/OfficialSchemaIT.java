package io.muster.system.areg;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import io.muster.api.Json;
import io.muster.system.harness.Draft;
import io.muster.testing.SharedData;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OfficialSchemaIT extends AregStory {

  @Test
  void everyEntryServedValidates() {
    var official =
        new ByteArrayInputStream(SharedData.bytes("spec/schemas/areg/registry-entry.schema.json"));
    var strict = SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build();
    var schema =
        SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12,
                registry -> registry.schemaRegistryConfig(strict))
            .getSchema(official);
    alice.publish(agent.version("1.0.0").unsigned());
    alice.yank(alice.publish(agent.version("1.1.0")), "retired");
    var full =
        agent
            .version("1.2.0")
            .with("/license", "MIT")
            .with("/conformance_level", "Core")
            .with("/required_capabilities", List.of("tool.mcp"));
    alice
        .patch(
            path(alice.publish(full)),
            Map.of("tags", List.of("a"), "acpm_profile_url", "urn:acpm:1"))
        .expect(200);

    var served = anyone.get(ENTRIES + "?include_yanked=true&per_page=100").json().path("entries");

    assertThat(served)
        .hasSizeGreaterThanOrEqualTo(3)
        .allSatisfy(entry -> assertThat(schema.validate(entry)).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"invoice-chaser", "research-summarizer"})
  void theDraftsExamplesGetClearAnswers(String name) {
    var example =
        new Draft(
            Json.read(
                SharedData.bytes("spec/schemas/areg/examples/" + name + "-entry.json"),
                ObjectNode.class));
    var site =
        agent
            .site()
            .serve(
                "/example.json", SharedData.bytes("spec/schemas/aaif/examples/" + name + ".json"));
    var local = example.with("/aaif_url", site.url("/example.json"));

    assertThat(tryToPublish(local).expect(400).at("/detail"))
        .contains("registry_id", "published_at");
    var reply = tryToPublish(local.without("/registry_id").without("/published_at")).expect(422);

    assertThat(reply.errorCode()).isEqualTo("definition_mismatch");
    assertThat(reply.at("/detail")).contains("agent_id");
  }
}
