package io.muster.system.directory;

import static io.muster.system.harness.Caller.encode;
import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.Submission;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SubmittingIT {

  private static final String SUBMISSIONS = "/v1/directory/submissions";

  private final Stack stack = Stack.shared();
  private final Caller alice = stack.user("alice");
  private final Caller anyone = stack.anyone();
  private final TestAgent agent = stack.agent("billing");

  @Test
  void badInputGetsAnErrorThatNamesTheCause() {
    assertThat(alice.post(SUBMISSIONS, Map.of()).expect(400).at("/error/message")).contains("url");
    assertThat(alice.post(SUBMISSIONS, Map.of("url", 7)).expect(400).at("/error/message"))
        .contains("url");
    assertThat(
            alice.post(SUBMISSIONS, Map.of("link", "a.example")).expect(400).at("/error/message"))
        .contains("link");
    assertThat(alice.get("/v1/directory/check").expect(400).at("/error/message")).contains("url");
    assertThat(
            alice.get("/v1/directory/check?url=a.example&deep=1").expect(400).at("/error/message"))
        .contains("deep");
    assertThat(alice.get(SUBMISSIONS + "?url=%00").expect(400).at("/error/message"))
        .contains("NUL");
    assertThat(alice.get(SUBMISSIONS + "?url=unheard-of.example").expect(404).errorCode())
        .isEqualTo("not_found");
    assertThat(alice.get("/v1/directory/agents/x/versions/-1").expect(404).errorCode())
        .isEqualTo("not_found");
    assertThat(alice.get("/v1/directory/agents/" + UUID.randomUUID()).expect(404).errorCode())
        .isEqualTo("not_found");
  }

  @Test
  void aUrlThatCanNeverBeFetchedIsRefusedAtOnceButIsOnlyAProblemForCheck() {
    for (var url :
        List.of(
            "http://a.example",
            "ftp://a.example",
            "https://127.0.0.1",
            "https://me@a.example",
            "https://a.example:8443")) {
      assertThat(anyone.post(SUBMISSIONS, Map.of("url", url)).expect(400).errorCode())
          .isEqualTo("url_invalid");
      assertThat(anyone.check(url).problems()).extracting("code").containsExactly("url_invalid");
    }
  }

  @Test
  void eachAnonymousClientGetsTenChecksAMinuteWhateverItsHeadersClaim() {
    var check = "/v1/directory/check?url=" + encode("ftp://a.example");
    for (var n = 0; n < 10; n++) {
      anyone.withHeader("X-Forwarded-For", "198.51.100." + n).get(check).expect(200);
    }

    var refusal = anyone.get(check).expect(429);

    assertThat(refusal.errorCode()).isEqualTo("rate_limited");
    assertThat(Integer.parseInt(refusal.header("Retry-After"))).isBetween(1, 60);
    stack.anyone().get(check).expect(200);
    anyone.withToken(alice.token()).get(check).expect(200);
  }

  @Test
  void anyoneMayRefreshAListingThatATokenPutOnAnAllowedNetwork() {
    var id = alice.list(agent.serve(agent.card())).summary().id();

    var refreshed = anyone.list(agent.serve(agent.card().put("name", "Renamed")));

    assertThat(refreshed.summary()).extracting("id", "name").containsExactly(id, "Renamed");
    anyone.post(SUBMISSIONS, Map.of("url", agent.cardUrl())).expect(429);
  }

  @Test
  void aDelistedCardStaysOutUntilAnAdminUndoesThat() {
    var url = agent.serve(agent.card());
    var listing = "/v1/directory/agents/" + alice.list(url).summary().id();
    anyone.awaitIndexed(url);
    alice.put(listing + "/delisting", null).expect(403);

    stack.admin().put(listing + "/delisting", null).expect(204);

    for (var path : List.of("", "/card", "/versions", "/versions/1")) {
      anyone.get(listing + path).expect(404);
    }
    eventually().until(() -> anyone.search("card=" + encode(url)).total() == 0);
    assertThat(alice.submitAndAwait(url).state()).isEqualTo(Submission.State.REFUSED);
    assertThat(alice.check(url).card().ok()).isFalse();

    stack.admin().delete(listing + "/delisting").expect(204);
    anyone.awaitIndexed(url);
  }

  @Test
  void aPurgedVersionIsInNoAnswer() {
    var id =
        alice.list(agent.serve(agent.card().put("description", "Call Jo at home"))).summary().id();
    var versions = "/v1/directory/agents/" + id + "/versions";
    stack.admin().delete(versions + "/1").expect(409);
    alice.list(agent.serve(agent.card()));
    assertThat(anyone.get(versions + "/2").text()).contains("Jo at home");

    alice.delete(versions + "/1").expect(403);
    stack.admin().delete(versions + "/1").expect(204);

    anyone.get(versions + "/1").expect(404);
    assertThat(anyone.get(versions + "/2").expect(200).text()).doesNotContain("Jo at home");
  }
}
