package io.muster.a2a;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.CardReader;
import io.muster.cards.CardReading;
import io.muster.signatures.CardSignatures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentCardTest {
  @ParameterizedTest
  @CsvSource({"false, auth:none", "true, auth:bearer"})
  void theDirectorysCardHasNoProblemAndTheSdksSignAllOfIt(boolean needsToken, String auth) {
    var bytes = DirectoryAgent.card("https://muster.example/", needsToken);

    var reading = (CardReading.Accepted) CardReader.read(bytes);
    assertThat(reading.problems()).isEmpty();
    assertThat(reading.card().traits()).contains("a2a:1.0", "a2a:0.3", auth);
    assertThat(reading.card().endpoints())
        .allMatch(it -> it.url().equals("https://muster.example/a2a"));
    assertThat(reading.card().skills()).hasSize(4);
    assertThat(CardSignatures.sdksAgreeOn(bytes)).isTrue();
  }

  @Test
  void theSdksSignASkillsRequirementAndAnExtensionToo() {
    var bytes =
        new AgentCard("Vault", "Keeps things.", "1.0.0", "https://vault.example/a2a")
            .pushNotifications()
            .extension("https://vault.example/ext/seal", "Seals.")
            .bearerScheme("key", "The vault's key.")
            .skill(
                new Skill("open", "Open", "Opens.", List.of("vault"), List.of(), List.of()),
                "key",
                "owner")
            .toBytes();

    assertThat(CardReader.read(bytes).problems()).isEmpty();
    assertThat(
            CardReader.tree(bytes)
                .at("/skills/0/securityRequirements/0/schemes/key/list/0")
                .asText())
        .isEqualTo("owner");
    assertThat(CardSignatures.sdksAgreeOn(bytes)).isTrue();
  }
}
