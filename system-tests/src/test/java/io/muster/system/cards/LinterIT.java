package io.muster.system.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.api.directory.CheckReport.CheckedCard;
import io.muster.cards.CardUrl;
import io.muster.cards.Problem;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import org.junit.jupiter.api.Test;

class LinterIT {
  private final Stack stack = Stack.shared();
  private final Caller dana = stack.user("dana");
  private final TestAgent agent = stack.agent("ferry");

  @Test
  void aTidyCardHasNoProblemsAndCheckingListsNothing() {
    var url = agent.serveSigned(agent.card());
    agent
        .site()
        .serve(
            "/.well-known/agent-registration.json",
            "{\"registrations\":[{\"agentRegistry\":\"eip155:1:0xabc\",\"agentId\":7}]}");

    var report = dana.check(url);

    assertThat(report.card()).isEqualTo(new CheckedCard(url, true, true, 1, 1));
    assertThat(report.traits()).contains("signed", "streaming", "a2a:1.0");
    assertThat(report.domainFile().ok()).isTrue();
    assertThat(report.problems()).isEmpty();
    assertThat(dana.check(url).listing()).isNull();
  }

  @Test
  void everyWarningComesAtOnceAndNoneKeepsTheCardOut() {
    var card = agent.card().putNull("version");
    card.withObject("/capabilities").put("streaming", "True");
    card.withObject("/supportedInterfaces/0").put("url", "/a2a");
    card.withArray("/skills/0/examples").addObject().put("ask", "When?");
    card.putArray("signatures").add("junk");
    agent.site().serve(CardUrl.LEGACY_PATH, card.toString());

    var report = dana.check(agent.site().origin());

    assertThat(report.card().ok()).isTrue();
    assertThat(report.problems())
        .allMatch(problem -> problem.severity() == Problem.Severity.WARNING)
        .extracting(Problem::code, Problem::path)
        .containsExactlyInAnyOrder(
            tuple("legacy_path", ""),
            tuple("field_missing", "/version"),
            tuple("wrong_type", "/capabilities/streaming"),
            tuple("wrong_type", "/skills/0/examples/0"),
            tuple("endpoint_not_public", "/supportedInterfaces/0/url"),
            tuple("signature_malformed", "/signatures"));
    assertThat(dana.list(agent.cardUrl()).summary().traits())
        .contains("streaming")
        .doesNotContain("signed");
  }

  @Test
  void aRefusedCardGetsItsErrorsAndWarningsAndNoEchoOfItsSecret() {
    var url = agent.site().serveCard("{\"auth\":{\"clientSecret\":\"hunter2\"}}").cardUrl();

    var report = dana.check(url);

    assertThat(report.card().ok()).isFalse();
    assertThat(report.problems())
        .extracting(Problem::code)
        .contains("secret_present", "name_missing", "no_endpoint");
    assertThat(report.toString()).contains("/auth/clientSecret").doesNotContain("hunter2");
  }

  @Test
  void whatNoDatabaseCouldHoldIsListedAllTheSame() {
    var card =
        """
        {"name":"A\\u0000\\ud800","\\u0000":1,"\\u0000":1e99999999999,"n":[1e-315,1e400,%s],
         "skills":[{"id":"\\u0000","tags":["\\udc00"]}],"security":[{"\\u0000":[]}]}
        """
            .formatted("9".repeat(5000));
    var url = agent.site().serveCard(card).cardUrl();

    var id = dana.list(url).summary().id();
    dana.list(agent.serve(agent.card()));

    dana.get("/v1/directory/agents/" + id + "/versions/1").expect(200);
    assertThat(
            dana.get("/v1/directory/agents/" + id + "/versions/2")
                .expect(200)
                .json()
                .path("differences"))
        .isNotEmpty();
  }
}
