package io.muster.system.crawling;

import static io.muster.system.harness.Caller.encode;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.Submission;
import io.muster.cards.CardUrl;
import io.muster.cards.Problem;
import io.muster.cards.Registration;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import org.junit.jupiter.api.Test;

/** Which URL is which listing, and what the crawler may fetch on the way. */
class FindingCardsIT {
  private static final String FORBIDDEN_ADDRESS = "127.0.0.2";

  private final Stack stack = Stack.shared();
  private final Caller admin = stack.admin();
  private final TestAgent agent = stack.agent("billing");
  private final Site site = agent.site();

  @Test
  void aCardAtTheLegacyPathIsListedWithAWarning() {
    site.serve(CardUrl.LEGACY_PATH, Json.write(agent.card()));

    var listing = admin.list(site.origin());

    assertThat(listing.summary().cardUrl()).isEqualTo(agent.cardUrl());
    assertThat(listing.problems()).extracting(Problem::code).contains("legacy_path");
  }

  @Test
  void anAgentAtBothWellKnownPathsIsListedOnce() {
    agent.serve(agent.card());
    site.serve(CardUrl.LEGACY_PATH, Json.write(agent.card()));

    var id = admin.list(agent.cardUrl()).summary().id();

    assertThat(admin.list(site.url(CardUrl.LEGACY_PATH)).summary().id()).isEqualTo(id);
    assertThat(admin.list(site.origin()).summary().id()).isEqualTo(id);
    assertThat(site.visits(CardUrl.LEGACY_PATH)).isEmpty();
  }

  @Test
  void twoAgentsOnOneHostAreTwoListings() {
    site.serve("/sales.json", Json.write(agent.card().put("name", "Sales")));
    site.serve("/support.json", Json.write(agent.card().put("name", "Support")));

    var sales = admin.list(site.url("/sales.json")).summary().id();
    var support = admin.list(site.url("/support.json")).summary().id();

    assertThat(admin.listing(sales).summary().name()).isEqualTo("Sales");
    assertThat(admin.listing(support).summary().name()).isEqualTo("Support");
    assertThat(site.visits("/robots.txt")).hasSize(1);
  }

  @Test
  void theDomainFileGivesTheListingItsRegistrations() {
    site.serve(
        "/.well-known/agent-registration.json",
        "{\"registrations\": [{\"agentRegistry\": \"eip155:1:0xab\", \"agentId\": 7}]}");
    var url = agent.serve(agent.card());

    assertThat(admin.check(url).domainFile().ok()).isTrue();
    assertThat(admin.list(url).registrations())
        .containsExactly(new Registration("eip155:1:0xab", "7"));
  }

  @Test
  void aRedirectWithinTheOriginKeepsTheListingsUrl() {
    site.serve("/v2.json", Json.write(agent.card())).redirect(Site.CARD_PATH, "/v2.json");

    assertThat(admin.list(site.origin()).summary().cardUrl()).isEqualTo(agent.cardUrl());
  }

  @Test
  void aListingThatRedirectsToAnotherOriginIsGoneAndSaysWhereTo() {
    var old = admin.list(agent.serve(agent.card())).summary().id();
    var successor = stack.agent("successor");
    site.redirect(Site.CARD_PATH, 301, successor.serveSigned(successor.card()));

    var moved = admin.list(agent.cardUrl());

    assertThat(moved.summary().cardUrl()).isEqualTo(successor.cardUrl());
    assertThat(moved.summary().traits()).contains("signed");
    assertThat(admin.listing(old).summary().status()).isEqualTo(ListingStatus.GONE);
    assertThat(admin.listing(old).movedTo()).isEqualTo(successor.cardUrl());
  }

  @Test
  void aSiteThatRobotsTxtClosesIsNeverAskedForItsCard() {
    site.robots("User-agent: MusterBot\nDisallow: /");

    assertFails(agent.serve(agent.card()), "robots_disallowed");
    assertThat(site.visits(Site.CARD_PATH)).isEmpty();
  }

  @Test
  void theGuardCoversRedirects() {
    var inside = stack.web().site("inside").pointAt(FORBIDDEN_ADDRESS);
    site.redirect(Site.CARD_PATH, inside.cardUrl());

    assertFails(agent.cardUrl(), "address_blocked");
  }

  @Test
  void theGuardSeesADnsAnswerThatChangedSinceTheLastCheck() {
    var url = agent.serve(agent.card());
    assertThat(admin.check(url).card().ok()).isTrue();

    site.pointAt(FORBIDDEN_ADDRESS);

    assertThat(admin.check(url).problems()).extracting(Problem::code).contains("address_blocked");
    assertFails(url, "address_blocked");
    assertThat(site.visits(Site.CARD_PATH)).hasSize(1);
  }

  @Test
  void anAnswerThatChangesDuringACheckIsNotDialled() {
    agent.serveSigned(agent.card());
    site.raw(
        "/robots.txt",
        request -> {
          site.pointAt(FORBIDDEN_ADDRESS);
          request.response().putHeader("Connection", "close").end();
        });

    // The site listens on the checked address alone, so the second connection went there too.
    assertThat(admin.check(agent.cardUrl()).card().signed()).isTrue();
  }

  @Test
  void anAnonymousCallerLearnsNoInternalAddress() {
    var report = stack.anyone().get("/v1/directory/check?url=" + site.host()).expect(200);

    assertThat(report.at("/problems/0/code")).isEqualTo("address_blocked");
    assertThat(report.text()).doesNotContain("127.");
  }

  @Test
  void aHostGetsThirtyChecksAMinuteEvenFromAnAdmin() {
    var url = agent.serve(agent.card());
    admin.list(url);
    for (var check = 2; check <= 30; check++) {
      admin.check(url);
    }

    var refusal = admin.get("/v1/directory/check?url=" + encode(url)).expect(429);

    assertThat(Integer.parseInt(refusal.header("Retry-After"))).isBetween(1, 60);
    assertThat(site.visits(Site.CARD_PATH)).hasSize(30);
  }

  private void assertFails(String url, String code) {
    var submission = admin.submitAndAwait(url);
    assertThat(submission.state()).isEqualTo(Submission.State.FAILED);
    assertThat(submission.problems()).extracting(Problem::code).containsExactly(code);
  }
}
