package io.muster.system.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.muster.api.Json;
import io.muster.api.directory.Submission;
import io.muster.cards.Problem;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.testing.SharedData;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RealCardsIT {
  private final Stack stack = Stack.shared();
  private final Caller admin = stack.admin();

  @TestFactory
  List<DynamicTest> everyRealCardIsListedOrRefusedAsExpected() {
    return SharedData.table("data/cards.tsv").stream().map(this::submit).toList();
  }

  private DynamicTest submit(Map<String, String> expected) {
    var card = SharedData.bytes("data/cards/" + expected.get("file"));
    var url = stack.web().site("real").serveCard(card).cardUrl();
    admin.submit(url);
    return dynamicTest(
        expected.get("file"),
        () -> {
          if (expected.get("refused").isEmpty()) {
            assertListed(url, card, expected.get("traits"));
          } else {
            assertRefused(url, expected.get("refused"));
          }
        });
  }

  private void assertListed(String url, byte[] card, String traits) {
    var submission = admin.awaitSubmission(url);
    assertThat(submission.state()).as("%s", submission).isEqualTo(Submission.State.LISTED);

    var found = admin.awaitIndexed(url);
    assertThat(found.traits().stream().filter(trait -> !trait.equals("signed")))
        .containsExactlyInAnyOrderElementsOf(
            traits.isEmpty() ? List.of() : List.of(traits.split(" ")));
    assertThat(admin.get("/v1/directory/agents/" + found.id() + "/card").body()).isEqualTo(card);
  }

  private void assertRefused(String url, String code) {
    var submission = admin.awaitSubmission(url);

    assertThat(submission.state()).isEqualTo(Submission.State.REFUSED);
    assertThat(submission.problems())
        .extracting(Problem::code)
        .map(found -> Json.MAPPER.convertValue(found, String.class))
        .contains(code);
  }
}
