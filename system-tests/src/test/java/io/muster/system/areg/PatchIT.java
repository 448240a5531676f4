package io.muster.system.areg;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.Entry;
import io.muster.api.areg.Receipt;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatchIT extends AregStory {

  private final Receipt entry =
      alice.publish(
          agent
              .version("1.0.0")
              .with("/tags", List.of("old"))
              .with("/publisher/contact", "old@billing.example"));

  @Test
  void theThreeMutableFieldsChange() {
    var patch =
        """
        {"tags": ["new"], "acpm_profile_url": "https://billing.example/acpm",
         "publisher": {"contact": "new@billing.example"}}
        """;

    var patched = alice.patch(path(entry), patch).expect(200).as(Entry.class);

    assertThat(patched.tags()).containsExactly("new");
    assertThat(patched.acpmProfileUrl()).isEqualTo("https://billing.example/acpm");
    assertThat(patched.publisher().contact()).isEqualTo("new@billing.example");
    assertThat(patched.publisher().name()).isEqualTo("billing team");
    assertThat(patched.updatedAt()).isAfter(patched.publishedAt());
    assertThat(anyone.resolve(agent)).isEqualTo(patched);
  }

  @Test
  void nullRemovesAField() {
    var reply =
        alice
            .withHeader("Content-Type", "application/merge-patch+json")
            .patch(path(entry), "{\"tags\": null, \"publisher\": {\"contact\": null}}")
            .expect(200);

    assertThat(reply.text()).doesNotContain("tags", "contact");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'agent_id': '00000000-0000-4000-8000-000000000000'}",
        "{'agent_version': '2.0.0'}",
        "{'aaif_url': 'https://other.example/a'}",
        "{'signature': null}",
        "{'published_at': '2020-01-01T00:00:00Z'}",
        "{'publisher': {'name': 'Other'}}",
        "{'publisher': {'url': 'https://other.example'}}",
        "{'publisher': {'public_key_url': null}}",
        "{'publisher': null}",
        "{'yanked': true}",
        "{'tags': ['new'], 'license': 'MIT'}",
        "{'surprise': 1}"
      })
  void anyOtherChangeIsRefusedWhole(String patch) {
    var before = anyone.resolve(agent);

    assertThat(alice.patch(path(entry), patch.replace('\'', '"')).expect(422).errorCode())
        .isEqualTo("immutable_field");
    assertThat(anyone.resolve(agent)).isEqualTo(before);
  }

  @Test
  void repeatingCurrentValuesIsNoChange() {
    var served = anyone.get(path(entry)).text();

    assertThat(alice.patch(path(entry), served).expect(200).text()).isEqualTo(served);
    assertThat(
            alice
                .patch(path(entry), served.replace("\"old\"", "\"new\""))
                .expect(200)
                .at("/tags/0"))
        .isEqualTo("new");
  }

  @Test
  void aPatchMustBeValidAndComeFromAnOwner() {
    assertThat(alice.patch(path(entry), Map.of("tags", List.of(1))).expect(400).at("/detail"))
        .contains("tags");
    alice.patch(path(entry), Map.of("acpm_profile_url", "no uri")).expect(400);
    bob.patch(path(entry), Map.of("tags", List.of())).expect(403);
    stack.admin().patch(path(entry), Map.of("tags", List.of())).expect(403);
    alice.patch(ENTRIES + "/" + UUID.randomUUID(), Map.of()).expect(404);
  }
}
