package io.muster.system.pipeline;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.ListingSummary;
import io.muster.api.directory.Submission;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;

class PipelineIT {
  private final Stack stack = Stack.shared();
  private final Caller alice = stack.user("alice");
  private final Caller anyone = stack.anyone();

  @Test
  void aSignedCardIsFetchedVerifiedRecordedAndFound() {
    var agent = stack.agent("billing");
    var url = agent.serveSigned(agent.card());

    var listing = alice.list(url);

    var query = "trait=signed&trait=streaming&host=" + agent.site().host();
    eventually()
        .untilAsserted(() ->
            assertThat(anyone.search(query).agents())
                .extracting(ListingSummary::id)
                .containsExactly(listing.summary().id()));
    assertThat(agent.site().visits(Site.CARD_PATH).getFirst().header("User-Agent"))
        .startsWith("MusterBot/1.0");
  }

  @Test
  void anUnsignedCardIsListedWithoutTheSignedTrait() {
    var agent = stack.agent("billing");
    var url = agent.serve(agent.card());

    alice.list(url);

    assertThat(anyone.awaitIndexed(url).traits()).contains("streaming").doesNotContain("signed");
  }

  @Test
  void aCardWithoutANameIsRefused() {
    var agent = stack.agent("billing");

    var submission = alice.submitAndAwait(agent.serve(agent.card().without("name")));

    assertThat(submission.state()).isEqualTo(Submission.State.REFUSED);
    assertThat(submission.listing()).isNull();
  }

  @Test
  void aSignedEntryIsVerifiedAndResolves() {
    var agent = stack.agent("billing");

    var receipt = alice.publish(agent.version("1.0.0"));

    assertThat(anyone.resolve(agent).registryId()).isEqualTo(receipt.registryId());
    assertThat(agent.site().visits(Site.KEYS_PATH)).isNotEmpty();
  }

  @Test
  void anEntrySignedWithAnotherKeyIsRefused() {
    var agent = stack.agent("billing");
    var draft = agent.version("1.0.0");
    agent.withKey(stack.agent("other").key());

    assertThat(alice.post("/v1/entries", draft).expect(422).errorCode())
        .isEqualTo("signature_invalid");
  }

  @Test
  void publishingNeedsATokenMeantForMuster() {
    var draft = stack.agent("billing").version("1.0.0");
    var issuer = stack.issuerKey();
    var elsewhere = issuer.sign(issuer.claims("alice", List.of()).audience("other").build());

    anyone.post("/v1/entries", draft).expect(401);
    anyone.withToken(elsewhere).post("/v1/entries", draft).expect(401);
  }
}
