package io.muster.system.crawling;

import static io.muster.cards.Difference.Concern.AUTH;
import static io.muster.cards.Difference.Concern.ENDPOINT;
import static io.muster.cards.Difference.Concern.SIGNATURE_LOST;
import static io.muster.cards.Difference.Concern.SIGNING_KEY;
import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.ListingVersion;
import io.muster.api.directory.ListingVersionDetail;
import io.muster.api.directory.ListingVersions;
import io.muster.api.directory.Submission;
import io.muster.cards.Difference;
import io.muster.cards.Problem;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What submitting a listed card again does. */
class RefreshIT {
  private final Stack stack = Stack.shared();
  private final Caller admin = stack.admin();
  private final TestAgent agent = stack.agent("billing");
  private final String url = agent.serveSigned(agent.card());
  private final String listing = "/v1/directory/agents/" + admin.list(url).summary().id();

  @Test
  void anUnchangedCardIsAskedForConditionallyAndMakesNoVersion() {
    var again = admin.list(url);

    assertThat(agent.site().visits(Site.CARD_PATH).getLast().header("If-None-Match")).isNotNull();
    assertThat(again.summary().traits()).contains("signed");
    assertThat(versions()).hasSize(1);
  }

  @Test
  void aRenamedAgentWithANewSkillIsRefreshedInSearchToo() {
    var card = agent.card().put("name", "Invoices");
    card.withArray("skills").addObject().put("id", "refund").put("name", "Refund");
    agent.serveSigned(card);

    assertThat(admin.list(url).summary().name()).isEqualTo("Invoices");
    eventually()
        .untilAsserted(
            () -> assertThat(admin.awaitIndexed(url).skills()).containsExactly("Answer", "Refund"));
  }

  @Test
  void aWithdrawnKeyLosesSignedThoughTheCardIsUnchanged() {
    agent.site().status(Site.KEYS_PATH, 503);
    assertThat(admin.list(url).summary().traits()).contains("signed");

    agent.site().status(Site.KEYS_PATH, 404);
    assertThat(admin.list(url).summary().traits()).doesNotContain("signed");
  }

  @Test
  void aFailureNoteDoesNotOutliveTheRecovery() {
    agent.site().status(Site.CARD_PATH, 500);
    assertThat(admin.submitAndAwait(url).state()).isEqualTo(Submission.State.FAILED);
    assertThat(admin.get(listing).at("/problems/0/code")).isEqualTo("http_error");

    agent.serveSigned(agent.card());

    assertThat(admin.list(url).problems()).extracting(Problem::code).doesNotContain("http_error");
  }

  @Test
  void aListedCardThatIsRefusedKeepsItsLastGoodVersion() {
    agent.serve(agent.card().put("name", " "));

    assertThat(admin.submitAndAwait(url).state()).isEqualTo(Submission.State.REFUSED);
    assertThat(admin.get(listing).at("/name")).isEqualTo("billing");
    assertThat(versions()).hasSize(1);
  }

  @Test
  void historyMarksTheChangesThatMatterToACaller() {
    var card = agent.card().put("description", "Now with refunds.");
    admin.list(agent.serveSigned(card));
    card.withObject("/supportedInterfaces/0").put("url", agent.site().url("/v2"));
    admin.list(agent.serveSigned(card));
    card.withObject("/securitySchemes/token/httpAuthSecurityScheme").put("scheme", "bearer");
    card.withArray("securityRequirements").addObject().withObject("/schemes/token");
    admin.list(agent.serveSigned(card));
    admin.list(agent.withKey(SigningKey.generate(Algorithm.ES256)).serveSigned(card));
    admin.list(agent.serve(card));

    assertThat(versions().reversed())
        .extracting(ListingVersion::concerns)
        .containsExactly(
            List.of(),
            List.of(),
            List.of(ENDPOINT),
            List.of(AUTH),
            List.of(SIGNING_KEY),
            List.of(SIGNATURE_LOST));
    assertThat(admin.get(listing + "/versions/2").as(ListingVersionDetail.class).differences())
        .extracting(Difference::path)
        .contains("/description");
  }

  private List<ListingVersion> versions() {
    return admin.get(listing + "/versions").expect(200).as(ListingVersions.class).versions();
  }
}
