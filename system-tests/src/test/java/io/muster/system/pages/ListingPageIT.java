package io.muster.system.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Caller;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListingPageIT extends InBrowser {
  private static final String MARKUP =
      "\"'></title><img src=x onerror=alert(1)><script>alert(1)</script>";

  @Test
  void aListingSaysHowToCallTheAgentAndWhatWasVerified() {
    var agent = stack.agent("ledger");
    var card = agent.card();
    card.withObject("/securitySchemes/key/apiKeySecurityScheme")
        .put("location", "header")
        .put("name", "X-Ledger-Key");
    card.putArray("securityRequirements").addObject().withObject("/schemes/key");

    page.navigate("/agents/" + admin.list(agent.serveSigned(card)).summary().id());

    assertThat(main()).containsText("Answers one question.");
    assertThat(main()).containsText(agent.site().url("/a2a"));
    assertThat(main()).containsText("header X-Ledger-Key");
    assertThat(page.locator(".verified"))
        .containsText("by a key that the card's own origin publishes");
    assertThat(page.locator(".verified")).containsText("Last checked");
    assertThat(page.locator(".declared")).containsText("Streaming");
    assertThat(page.locator(".verified")).not().containsText("Streaming");
  }

  @Test
  void historyShowsWhatChanged() {
    var agent = stack.agent("moving");
    var card = agent.card();
    admin.list(agent.serveSigned(card));
    card.withObject("/supportedInterfaces/0").put("url", agent.site().url("/elsewhere"));

    page.navigate("/agents/" + admin.list(agent.serve(card)).summary().id());
    assertThat(page.locator(".history")).containsText("Endpoint changed");
    assertThat(page.locator(".history")).containsText("Signature lost");

    link("Version 2").click();
    assertThat(page.locator("del")).containsText(new String[] {"/a2a"});
    assertThat(page.locator("ins")).containsText(new String[] {"/elsewhere"});
  }

  @Test
  void aPublishersTextStaysTextAndNothingOfTheirsIsLoaded() {
    var agent = stack.agent("hostile");
    var card = agent.card();
    admin.list(agent.serve(card));
    card.put("name", MARKUP).put("description", "gargoyle " + MARKUP + "w".repeat(500));
    card.put("iconUrl", agent.site().url("/icon.png"))
        .put("documentationUrl", "javascript:alert(1)");
    card.putObject("provider")
        .put("organization", MARKUP)
        .put("url", agent.site().url("/" + MARKUP));
    card.withObject("/skills/0").put("name", MARKUP).putArray("tags").add(MARKUP);
    card.withObject("/supportedInterfaces/0").put("url", "data:text/html," + MARKUP);
    var listing = "/agents/" + admin.list(agent.serve(card)).summary().id();
    eventually().until(() -> admin.search("q=gargoyle").total() == 1);
    page.setViewportSize(360, 740);

    for (var path :
        List.of(
            listing,
            listing + "/versions/2",
            "/?q=gargoyle",
            "/?q=" + Caller.encode(MARKUP),
            "/?" + Caller.encode(MARKUP))) {
      var response = page.navigate(path);

      assertThat(response.headerValue("Content-Security-Policy"))
          .startsWith("default-src 'none';")
          .doesNotContain("unsafe");
      assertThat(main()).containsText("<img src=x onerror=alert(1)>");
      assertThat(page.locator("main img, body script, a[href^=javascript], a[href^=data]"))
          .hasCount(0);
      assertThat(overflow()).as(path).isZero();
    }
  }

  @Test
  void anAregAgentShowsItsVersionsYanksAndHowToResolveIt() {
    var agent = stack.agent("payroll");
    var live = admin.publish(agent.version("1.9.0"));
    admin.yank(admin.publish(agent.version("1.10.0")), "leaks <b>payslips</b>");

    page.navigate("/areg/" + agent.id());
    assertThat(page.locator(".subject")).containsText("v1.9.0");
    assertThat(page.locator(".history li").first()).containsText("Reason: leaks <b>payslips</b>");
    assertThat(page.locator(".verified")).containsText("Intact");
    assertThat(main()).containsText("muster resolve " + agent.id());

    admin.yank(live, "retired");
    page.reload();
    assertThat(main()).containsText("Every version of this agent has been yanked");
    assertThat(main()).not().containsText("muster resolve");
  }
}
