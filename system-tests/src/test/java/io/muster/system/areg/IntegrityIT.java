package io.muster.system.areg;

import static io.muster.system.harness.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.Integrity;
import io.muster.api.areg.Integrity.State;
import io.muster.api.areg.Receipt;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import org.junit.jupiter.api.Test;

class IntegrityIT extends AregStory {

  private final Receipt entry = alice.publish(agent.version("1.0.0"));
  private final String definition = agent.definitionPath("1.0.0");

  @Test
  void aSwappedDefinitionIsNoticedAndTheEntryStaysAsItWas() {
    var before = anyone.get(path(entry));
    var published = anyone.get(path(entry) + "/integrity").expect(200).as(Integrity.class);
    assertThat(before.header(Integrity.HEADER)).isEqualTo("intact");
    agent.site().serve(definition, agent.definition("1.0.0").put("status", "swapped").toString());

    assertThat(check()).isEqualTo(State.CHANGED);

    var after =
        anyone
            .withHeader("If-None-Match", before.header("ETag"))
            .get("/v1/resolve/" + agent.id())
            .expect(200);
    assertThat(after.header(Integrity.HEADER)).isEqualTo("changed");
    assertThat(after.text()).isEqualTo(before.text());
    assertThat(anyone.get(path(entry) + "/integrity").at("/digest")).isEqualTo(published.digest());
  }

  @Test
  void aChangeOfStateIsCountedAndAnnouncedOnce() {
    var counted = changesCounted();
    agent.site().status(definition, 500);

    assertThat(check()).isEqualTo(State.UNREACHABLE);
    assertThat(check()).isEqualTo(State.UNREACHABLE);

    assertThat(changesCounted()).isEqualTo(counted + 1);
    eventually()
        .untilAsserted(() ->
            assertThat(stack.kafka().records())
                .filteredOn(record ->
                    record.topic().endsWith("integrity")
                        && entry.registryId().toString().equals(record.key()))
                .singleElement()
                .satisfies(record ->
                    assertThat(new String(record.value(), UTF_8))
                        .contains("\"previous\":\"intact\"", "unreachable")));
  }

  @Test
  void newSpacingIsNoChange() {
    agent.site().serve(definition, agent.definition("1.0.0").toPrettyString());

    assertThat(check()).isEqualTo(State.INTACT);
  }

  @Test
  void aWithdrawnKeyIsToldFromAnOutage() {
    var site = agent.withKey(SigningKey.generate(Algorithm.ES256)).site();
    assertThat(check()).isEqualTo(State.KEY_WITHDRAWN);

    site.status(Site.KEYS_PATH, 503);
    assertThat(check()).isEqualTo(State.UNREACHABLE);

    site.status(Site.KEYS_PATH, 410);
    assertThat(check()).isEqualTo(State.KEY_WITHDRAWN);

    site.serve(Site.KEYS_PATH, "{\"keys\": []}");
    assertThat(check()).isEqualTo(State.KEY_WITHDRAWN);

    site.serve(Site.KEYS_PATH, agent.key().publicJwks());
    assertThat(check()).isEqualTo(State.INTACT);
  }

  @Test
  void onlyAnOwnerAsksForACheckOfALiveEntry() {
    anyone.post(path(entry) + "/integrity", null).expect(401);
    bob.post(path(entry) + "/integrity", null).expect(403);
    alice.yank(entry, "retired");

    assertThat(alice.post(path(entry) + "/integrity", null).status()).isEqualTo(409);
  }

  private State check() {
    return alice.post(path(entry) + "/integrity", null).expect(200).as(Integrity.class).state();
  }

  private double changesCounted() {
    var metric = "muster_integrity_changes_total{state=\"unreachable\"} ";
    return anyone
        .at(stack.url("registry"))
        .get("/q/metrics")
        .text()
        .lines()
        .filter(line -> line.startsWith(metric))
        .mapToDouble(line -> Double.parseDouble(line.substring(metric.length())))
        .sum();
  }
}
