package io.muster.system.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Caller;
import io.muster.system.harness.Reply;
import io.vertx.core.http.HttpServerRequest;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubmitPageIT extends InBrowser {
  @Test
  void aPublisherChecksFixesSubmitsAndSeesTheListing() {
    var agent = stack.agent("newcomer");
    var token = stack.user("publisher").token();
    agent.serve(agent.card().put("name", " ").put("password", "hunter2"));
    page.navigate("/");
    link("Submit an agent").first().click();

    page.getByLabel("Card URL or host").fill(agent.cardUrl());
    button("Check").click();
    assertThat(main()).containsText("This card cannot be listed yet");

    page.getByLabel("Access token").fill(token);
    page.keyboard().press("Enter");
    assertThat(main()).containsText("name_missing");
    assertThat(main()).containsText("secret_present at /password");
    assertThat(page.content()).doesNotContain("hunter2");
    assertThat(button("Submit it")).hasCount(0);

    agent.serveSigned(agent.card());
    button("Check").click();
    assertThat(main()).containsText("This card can be listed");
    button("Submit it").click();
    link("View the listing").click();

    assertThat(page.locator("h1")).hasText("newcomer");
    assertThat(requests).noneMatch(url -> url.contains(token));
  }

  @Test
  void aPendingSubmissionIsWatchedUntilItEnds() {
    var site = stack.web().site("slow");
    var held = new CompletableFuture<HttpServerRequest>();
    site.raw("/card.json", held::complete);
    admin.submit(site.url("/card.json"));

    page.navigate("/submit/status?url=" + Caller.encode(site.url("/card.json")));
    assertThat(main()).containsText("Fetching and verifying");
    held.join().response().end("[]");

    assertThat(main()).containsText("The card was refused");
    assertThat(main()).containsText("not_object");
  }

  @Test
  void aBadTokenIsExplainedAndTheFormKeepsItsUrl() {
    for (var token : new String[] {"not a token", "expired"}) {
      var reply = post(stack.anyone(), "url=kept.test&token=" + Caller.encode(token));

      assertThat(reply.status()).isIn(400, 401);
      assertThat(reply.text())
          .contains("value=\"kept.test\"")
          .containsPattern("role=\"alert\">[^<]*token");
    }
  }

  @Test
  void limitsFallOnTheCallerNotOnThePages() {
    var eager = stack.anyone();
    var statuses = Stream.generate(() -> post(eager, "url=ftp://a.test").status()).limit(12);

    assertThat(statuses).startsWith(200).endsWith(429);
    post(stack.anyone(), "url=ftp://a.test").expect(200);
  }

  @Test
  void anotherSiteCannotSendTheForm() {
    post(admin.withHeader("Sec-Fetch-Site", "cross-site"), "url=ftp://a.test").expect(403);
  }

  private static Reply post(Caller caller, String form) {
    return caller
        .withHeader("Content-Type", "application/x-www-form-urlencoded")
        .post("/submit", form);
  }
}
