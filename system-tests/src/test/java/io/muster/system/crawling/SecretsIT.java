package io.muster.system.crawling;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.directory.Submission;
import io.muster.cards.Problem;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.sql.SQLException;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SecretsIT {
  private final Stack stack = Stack.shared();
  private final Caller admin = stack.admin();
  private final TestAgent agent = stack.agent("billing");
  private final String marker = UUID.randomUUID().toString();

  @Test
  void theSearchFindsWhatAnAcceptedCardHolds() throws SQLException {
    admin.list(agent.serve(agent.card().put("note", marker)));
    // The crawler has stored the card by the time that it can answer a second request.
    admin.list(agent.cardUrl());

    assertThat(Traces.of(marker, stack))
        .contains(
            "topic muster.crawl-fetched",
            "topic muster.crawl-verified",
            "table crawler.stored_card",
            "table registry.listings");
    assertThat(Traces.of("Installed features", stack)).contains("log crawler", "log registry");
  }

  @Test
  void aRefusedSecretIsInNoAnswerTopicTableOrLog() throws SQLException {
    var url = agent.serve(agent.card());
    admin.list(url);
    var leaky = Json.write(agent.card().put("client_secret", marker));
    agent.site().serveCard(leaky);
    var everywhere = stack.web().site("catch-all").serveCard(leaky).serve("/robots.txt", leaky);

    var report = admin.check(url);
    var refresh = admin.submitAndAwait(url);
    var first = admin.submitAndAwait(everywhere.cardUrl());

    assertThat(report.problems()).extracting(Problem::path).contains("/client_secret");
    assertThat(refresh.state()).isEqualTo(Submission.State.REFUSED);
    assertThat(first.state()).isEqualTo(Submission.State.REFUSED);
    assertThat("" + report + refresh + first).doesNotContain(marker);
    assertThat(Traces.of(marker, stack)).isEmpty();
  }

  @Test
  void onlyThePublicPartsOfAKeySetAndADomainFileTravel() throws SQLException {
    var privateJwk = agent.key().privateJwk();
    agent
        .site()
        .serve(Site.KEYS_PATH, "{\"keys\": [" + privateJwk + "]}")
        .serve("/.well-known/agent-registration.json", "{\"password\": \"" + marker + "\"}");

    assertThat(admin.list(agent.serveSigned(agent.card())).summary().traits()).contains("signed");

    var privatePart = Json.read(privateJwk, ObjectNode.class).get("d").asText();
    assertThat(Traces.of(privatePart, stack)).isEmpty();
    assertThat(Traces.of(marker, stack)).isEmpty();
  }
}
