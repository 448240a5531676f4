package io.muster.system.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.CardReader;
import io.muster.cards.CardReading;
import io.muster.cards.WebUrl;
import io.muster.signatures.CardSignatures;
import io.muster.signatures.PublicKeys;
import io.muster.signatures.Verdict;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Node;
import io.muster.system.harness.Stack;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnCardsIT {

  private static final String DIRECTORY = "/.well-known/agent-card.json";
  private static final String ACCOUNT = "/account/.well-known/agent-card.json";
  private static final String KEYS = "/.well-known/jwks.json";

  private final Stack stack = Stack.shared();
  private final Caller anyone = stack.anyone();

  @ParameterizedTest
  @ValueSource(strings = {DIRECTORY, ACCOUNT})
  void eachCardIsValidToMusterBeforeAndAfterARotation(String path) {
    var before = verdict(path);
    stack.admin().post("/v1/admin/signing-key/rotation", null).expect(200);
    var after = verdict(path);

    assertThat(before)
        .extracting("result", "form", "keySource")
        .containsExactly(Verdict.Result.VALID, "jcs", Verdict.KeySource.JKU);
    assertThat(after.signed()).isTrue();
    assertThat(after.kid()).isNotEqualTo(before.kid());
    assertThat(CardReader.read(anyone.get(path).body())).isInstanceOf(CardReading.Accepted.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {DIRECTORY, ACCOUNT})
  void eachCardVerifiesInTheOfficialSdk(String path) {
    var holds = Node.run("verify-card.js", Map.of("card", stack.url() + path));

    assertThat(holds).hasToString("{\"served\":true,\"edited\":false}");
  }

  @Test
  void theAccountCardAsksForATokenOnEverySkillButRegistering() {
    var card = anyone.get(ACCOUNT).expect(200).json();

    assertThat(card.has("securityRequirements")).isFalse();
    assertThat(card.findValuesAsText("protocolVersion")).containsExactly("1.0", "0.3");
    assertThat(card.at("/capabilities/pushNotifications").asBoolean()).isTrue();
    assertThat(card.at("/capabilities/streaming").asBoolean()).isFalse();
    assertThat(card.at("/capabilities/extensions/0/uri").asText())
        .isEqualTo(stack.url() + "/a2a/ext/verify/v1");
    assertThat(card.path("skills"))
        .filteredOn(skill -> skill.at("/securityRequirements/0/schemes/agentToken").isMissingNode())
        .extracting(skill -> skill.path("id").asText())
        .containsExactly("register_agent");
  }

  private Verdict verdict(String path) {
    var keys = PublicKeys.read(anyone.get(KEYS).expect(200).body());
    return CardSignatures.verify(
        anyone.get(path).expect(200).body(),
        WebUrl.parse(stack.url() + path),
        Map.of(stack.url() + KEYS, keys));
  }
}
