package io.muster.system.search;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.AgentPage;
import io.muster.api.areg.AgentSummary;
import io.muster.api.directory.ListingSummary;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchIT {
  private final Stack stack = Stack.shared();
  private final Caller admin = stack.admin();
  private final Caller anyone = stack.anyone();

  @Test
  void wordsAreFoundApartAndInOtherForms() {
    var agent = stack.agent("tides");
    list(agent, "Forecasts of spring tides for the harbour of Øresund, 潮汐预报");

    for (var text : List.of("harbour forecasts", "forecasting tide", "ORESUND", "潮汐")) {
      assertThat(find(text)).as(text).contains(agent.cardUrl());
    }
    assertThat(find("harbour volcano")).doesNotContain(agent.cardUrl());
  }

  @Test
  void aListedHostIsFound() {
    var agent = stack.agent("hosted");
    list(agent, "Says nothing of where it runs.");

    assertThat(find(agent.site().host())).first().isEqualTo(agent.cardUrl());
    assertThat(find(agent.cardUrl())).first().isEqualTo(agent.cardUrl());
    assertThat(anyone.search("host=" + agent.site().host()).total()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%", "_", "*", "*:*", "\\", "'", "/.*/"})
  void punctuationIsNotSyntax(String text) {
    list(stack.agent("bystander"), "100% of what a wildcard would match.");

    assertThat(anyone.search("q=" + Caller.encode(text)).total()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "/v1/directory/agents?cursor=%00, cursor",
    "/v1/directory/agents?cursor=abc, cursor",
    "/v1/directory/agents?limit=-1, limit",
    "/v1/directory/agents?limit=ten, limit",
    "/v1/directory/agents?facets=yes, facets",
    "/v1/directory/agents?triat=signed, triat",
    "/v1/directory/agents?trait=singed, trait",
    "/v1/directory/stats?trait=signed, trait",
    "/v1/search?query=billing, query",
    "/v1/search?cursor=%00, cursor"
  })
  void aBadOrMisspeltParameterIsNamed(String path, String parameter) {
    assertThat(anyone.get(path).expect(400).at("/error/message")).contains("'" + parameter + "'");
  }

  @Test
  void pagingGivesEachTiedListingOnce() {
    var urls =
        Stream.generate(() -> stack.agent("tied"))
            .limit(11)
            .map(it -> it.serve(it.card()))
            .toList();
    urls.forEach(admin::submit);
    urls.forEach(admin::awaitIndexed);

    for (var order : List.of("name", "relevance", "updated")) {
      var query = "skill=tied&q=questions&limit=3&sort=" + order;
      var page = anyone.search(query);
      var seen = new ArrayList<>(page.agents());
      while (page.nextCursor() != null) {
        page = anyone.search(query + "&cursor=" + page.nextCursor());
        seen.addAll(page.agents());
      }
      assertThat(seen)
          .as(order)
          .extracting(ListingSummary::cardUrl)
          .containsExactlyInAnyOrderElementsOf(urls);
    }
  }

  @Test
  void aChangedCardIsFoundByItsNewWordsOnly() {
    var agent = stack.agent("changing");
    list(agent, "Counts quokkas.");

    admin.list(agent.serve(agent.card().put("description", "Counts numbats.")));

    eventually().until(() -> find("numbat").contains(agent.cardUrl()));
    assertThat(find("quokka")).isEmpty();
  }

  @Test
  void anAregAgentIsFoundAtItsLatestLiveVersion() {
    var agent = stack.agent("axolotl");
    var older = admin.publish(agent.version("1.9.0"));
    var latest = admin.publish(agent.version("1.10.0"));
    eventually().until(() -> versionsFound("axolotls"), List.of("1.10.0")::equals);

    admin.yank(latest, "broken");
    eventually().until(() -> versionsFound("axolotls"), List.of("1.9.0")::equals);

    admin.yank(older, "broken too");
    eventually().until(() -> versionsFound("axolotls"), List::isEmpty);
  }

  private void list(TestAgent agent, String description) {
    admin.submit(agent.serve(agent.card().put("description", description)));
    admin.awaitIndexed(agent.cardUrl());
  }

  private List<String> find(String text) {
    return anyone.search("q=" + Caller.encode(text)).agents().stream()
        .map(ListingSummary::cardUrl)
        .toList();
  }

  private List<String> versionsFound(String text) {
    return anyone.get("/v1/search?q=" + text).expect(200).as(AgentPage.class).agents().stream()
        .map(AgentSummary::agentVersion)
        .toList();
  }
}
