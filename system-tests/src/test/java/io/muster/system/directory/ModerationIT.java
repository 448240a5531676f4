package io.muster.system.directory;

import static io.muster.system.harness.Caller.encode;
import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.admin.Report;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ModerationIT {

  private static final String REPORTS = "/v1/reports";

  private final Stack stack = Stack.shared();
  private final Caller alice = stack.user("alice");
  private final Caller admin = stack.admin();
  private final Caller anyone = stack.anyone();
  private final TestAgent agent = stack.agent("billing");
  private final String listed = agent.serve(agent.card());
  private final UUID id = alice.list(listed).summary().id();
  private final String listing = "/v1/directory/agents/" + id;

  @Test
  void anyoneReportsAndAnAdminReviews() {
    alice.publish(agent.version("1.0.0"));
    var onListing =
        anyone.post(REPORTS, new Report.Request(id, null, "Phishing", null)).expect(201).at("/id");
    var onAgent =
        anyone
            .post(REPORTS, new Report.Request(null, agent.id(), "Not theirs", "me@a.example"))
            .expect(201)
            .at("/id");
    anyone.post(REPORTS, new Report.Request(UUID.randomUUID(), null, "Phishing", null)).expect(404);
    anyone.post(REPORTS, Map.of("reason", "Phishing")).expect(400);
    alice.get(REPORTS).expect(403);

    admin
        .put(REPORTS + "/" + onListing + "/resolution", new Report.Resolution("Delisted"))
        .expect(200);

    assertThat(admin.get(REPORTS + "?per_page=100").text())
        .contains(onAgent)
        .doesNotContain(onListing);
    assertThat(admin.get(REPORTS + "?resolved=true").text()).contains(onListing, "Delisted");
  }

  @Test
  void reportsAboutOneTargetCannotPileUpWithoutBound() {
    var report = new Report.Request(id, null, "Spam", null);
    for (var n = 0; n < 20; n++) {
      alice.post(REPORTS, report).expect(201);
    }

    assertThat(anyone.post(REPORTS, report).expect(429).at("/error/message"))
        .contains("already waiting");
  }

  @Test
  void aBlockCoversAHostAndThoseUnderItUntilItIsLifted() throws SQLException {
    var under = new TestAgent("shop", stack.web().host("shop." + agent.site().host()));
    var alike = new TestAgent("alike", stack.web().host("not" + agent.site().host()));
    var underId = alice.list(under.serve(under.card())).summary().id();
    var alikeId = alice.list(alike.serve(alike.card())).summary().id();
    var block = "/v1/admin/blocked-hosts/" + agent.site().host();
    alice.put(block, Map.of("reason", "Malware")).expect(403);

    admin.put(block, Map.of("reason", "Malware")).expect(200);

    anyone.get(listing).expect(404);
    anyone.get("/v1/directory/agents/" + underId).expect(404);
    anyone.listing(alikeId);
    eventually()
        .until(() -> anyone.search("card=" + encode(listed)).total() == 0 && !isScheduled(listed));
    assertThat(
            alice.post("/v1/directory/submissions", Map.of("url", listed)).expect(403).errorCode())
        .isEqualTo("host_blocked");
    assertThat(alice.check(under.cardUrl()).problems())
        .extracting("code")
        .containsExactly("host_blocked");
    alice.post("/v1/entries", agent.version("1.0.0")).expect(403);

    admin.delete(block).expect(204);

    anyone.awaitIndexed(listed);
    eventually().until(() -> isScheduled(listed));
  }

  @Test
  void aRedirectDoesNotGetAroundABlock() {
    var blocked = stack.agent("blocked");
    var door = stack.web().site("door").redirect("/card.json", blocked.serve(blocked.card()));
    admin
        .put("/v1/admin/blocked-hosts/" + blocked.site().host(), Map.of("reason", "Malware"))
        .expect(200);

    assertThat(alice.submitAndAwait(door.url("/card.json")).problems())
        .extracting("code")
        .containsExactly("host_blocked");
  }

  @Test
  void liftingABlockLeavesAnAdminsDelistingInPlace() {
    var block = "/v1/admin/blocked-hosts/" + agent.site().host();
    admin.put(listing + "/delisting", null).expect(204);
    admin.put(block, Map.of("reason", "Malware")).expect(200);

    admin.delete(block).expect(204);

    assertThat(anyone.get(listing).status()).isEqualTo(404);
  }

  @Test
  void theCommandLineGoesFromAReportToAHiddenListing() {
    muster(alice, "report", id.toString(), "--reason", "Phishing\u001b[2J");
    assertThat(muster(admin, "admin", "reports"))
        .contains("listing " + id, "Phishing")
        .doesNotContain("\u001b");

    muster(admin, "admin", "hide", id.toString());

    anyone.get(listing).expect(404);
    assertThat(muster(admin, "admin", "block", agent.site().host(), "--reason", "Phishing"))
        .contains("Blocked");
    assertThat(muster(admin, "admin", "blocks")).contains(agent.site().host());
    assertThat(muster(admin, "admin", "dead-letters", "--json")).contains("total");
  }

  private String muster(Caller caller, String... arguments) {
    var outcome = Checkout.runAs(caller, arguments);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out();
  }

  private boolean isScheduled(String cardUrl) throws SQLException {
    try (var connection = stack.database("crawler").connect();
        var query = connection.prepareStatement("select from schedule where card_url = ?")) {
      query.setString(1, cardUrl);
      try (var rows = query.executeQuery()) {
        return rows.next();
      }
    }
  }
}
