package io.muster.system.areg;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.AgentVersions;
import io.muster.api.areg.Entry;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolveIT extends AregStory {

  @ParameterizedTest
  @CsvSource({
    "2.0.0, 1.5.0",
    "1.10.0, 1.9.0",
    "1.0.10, 1.0.9",
    "100000000000000000000000.0.0, 99999999999999999999999.9.9"
  })
  void theLatestIsTheHighestVersionInWhateverOrderTheyCame(String higher, String lower) {
    var other = stack.agent("travel");
    alice.publish(agent.version(higher));
    alice.publish(agent.version(lower));
    alice.publish(other.version(lower));
    alice.publish(other.version(higher));

    assertThat(anyone.resolve(agent).agentVersion()).isEqualTo(higher);
    assertThat(anyone.resolve(other).agentVersion()).isEqualTo(higher);
  }

  @Test
  void resolveFallsBackWhenTheLatestIsYanked() {
    var latest = alice.publish(agent.version("1.0.0"));
    var earlier = alice.publish(agent.version("0.0.59"));

    alice.yank(latest, "leaks invoices");
    assertThat(anyone.resolve(agent).agentVersion()).isEqualTo("0.0.59");

    alice.yank(earlier, "retired");
    anyone.get("/v1/resolve/" + agent.id()).expect(404);
  }

  @Test
  void aYankedVersionIsGoneWithItsReasonButStaysOnRecord() {
    var entry = alice.publish(agent.version("1.0.0"));

    assertThat(alice.yank(entry, "leaks invoices").as(Entry.class).yanked()).isTrue();

    assertThat(anyone.get("/v1/resolve/" + agent.id() + "/1.0.0").expect(410).at("/yank_reason"))
        .isEqualTo("leaks invoices");
    assertThat(anyone.get(path(entry)).expect(200).as(Entry.class))
        .extracting(Entry::yanked, Entry::yankReason)
        .containsExactly(true, "leaks invoices");
  }

  @Test
  void aYankNeedsAReasonAndIsFinal() {
    var entry = alice.publish(agent.version("1.0.0"));
    alice.delete(path(entry)).expect(400);
    alice.send("DELETE", path(entry), Map.of()).expect(400);
    alice.send("DELETE", path(entry), Map.of("yank_reason", " ")).expect(400);
    alice.send("DELETE", path(entry), Map.of("yank_reason", "a\0b")).expect(400);
    alice.send("DELETE", ENTRIES + "/" + UUID.randomUUID(), Map.of("yank_reason", "x")).expect(404);

    alice.yank(entry, "leaks invoices");

    alice.send("DELETE", path(entry), Map.of("yank_reason", "again")).expect(409);
    alice.patch(path(entry), Map.of("yanked", false)).expect(409);
    tryToPublish(agent.version("1.0.0")).expect(409);
  }

  @Test
  void aNewVersionLeavesTheEarlierOneAsItWas() {
    var first = alice.publish(agent.version("1.0.0"));
    var before = anyone.get(path(first)).text();

    var second = alice.publish(agent.version("1.1.0"));

    assertThat(second.registryId()).isNotEqualTo(first.registryId());
    assertThat(anyone.get("/v1/resolve/" + agent.id() + "/1.0.0").expect(200).text())
        .isEqualTo(before);
  }

  @Test
  void idsMatchInAnyCase() {
    var upper = agent.id().toString().toUpperCase(Locale.ROOT);
    var entry = alice.publish(agent.version("1.0.0").with("/agent_id", upper));

    anyone.get("/v1/resolve/" + upper).expect(200);
    anyone.get(ENTRIES + "/" + entry.registryId().toString().toUpperCase(Locale.ROOT)).expect(200);
    tryToPublish(agent.version("1.0.0")).expect(409);
  }

  @Test
  void whatDoesNotExistIsNotFound() {
    alice.publish(agent.version("1.0.0"));

    for (var path :
        List.of(
            ENTRIES + "/" + UUID.randomUUID(),
            ENTRIES + "/1-1-1-1-1",
            ENTRIES + "/%00",
            "/v1/resolve/nonsense",
            "/v1/resolve/" + UUID.randomUUID(),
            "/v1/resolve/" + agent.id() + "/9.9.9",
            "/v1/agents/" + UUID.randomUUID() + "/versions")) {
      assertThat(anyone.get(path).expect(404).errorCode()).isEqualTo("not_found");
    }
    for (var version : List.of("latest", "1.x", "%5E1.0.0", "01.0.0", "1.0.0%00")) {
      anyone.get("/v1/resolve/" + agent.id() + "/" + version).expect(400);
    }
  }

  @Test
  void versionsAreListedHighestFirstWithYankedOnes() {
    alice.publish(agent.version("1.9.0"));
    alice.yank(alice.publish(agent.version("2.0.0")), "broken");
    alice.publish(agent.version("1.10.0"));

    var page = anyone.get(agentPath("versions?per_page=2")).expect(200).as(AgentVersions.class);

    assertThat(page.total()).isEqualTo(3);
    assertThat(page.versions()).extracting("entry.agentVersion").containsExactly("2.0.0", "1.10.0");
    assertThat(page.versions().getFirst().name()).isEqualTo("billing");
    assertThat(
            anyone
                .get(agentPath("versions?page=99999999999"))
                .expect(200)
                .as(AgentVersions.class)
                .versions())
        .isEmpty();
  }
}
