package io.muster.system.accounts;

import static io.muster.api.proofs.ProofMethod.A2A_CALLBACK;
import static io.muster.api.proofs.ProofMethod.CARD_KEY;
import static io.muster.api.proofs.ProofMethod.WELL_KNOWN;
import static io.muster.system.harness.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.api.feed.Change;
import io.muster.api.proofs.Proof;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import io.muster.system.feed.Mirror;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofsIT extends ProofStory {

  @Test
  void theCardsKeyClaimsThatCardAndLetsItsHolderDelistIt() {
    var neighbour =
        alice
            .list(agent.site().serve("/other.json", agent.card().toString()).url("/other.json"))
            .summary()
            .id();
    var delisting = "/v1/directory/agents/" + listing + "/delisting";
    var proof = start(CARD_KEY);
    alice.put(delisting, null).expect(403);

    assertThat(check(proof, token(agent.key(), proof, Map.of())).expect(200).at("/state"))
        .isEqualTo("verified");

    assertThat(anyone.listing(listing).proofs()).extracting("method").containsExactly(CARD_KEY);
    assertThat(anyone.get("/v1/directory/agents/" + listing).text()).doesNotContain(proof.secret());
    assertThat(anyone.get("/agents/" + listing).expect(200).text()).contains("Claimed", "card_key");
    eventually()
        .until(() -> anyone.search("trait=claimed&host=" + agent.site().host()).total() == 1);
    assertThat(new Mirror(anyone).catchUp())
        .anyMatch(change ->
            change.type() == Change.Type.PROOF_CHANGED && change.listing().id().equals(listing));
    assertThat(traitsOf(neighbour)).doesNotContain("claimed");
    alice.put("/v1/directory/agents/" + neighbour + "/delisting", null).expect(403);
    bob.get(path(proof)).expect(404);
    bob.publish(agent.version("1.0.0"));

    alice.put(delisting, null).expect(204);
    anyone.get("/v1/directory/agents/" + listing).expect(404);
    stack.admin().put(delisting, null).expect(204);
    alice.delete(delisting).expect(204);
    anyone.get("/v1/directory/agents/" + listing).expect(404);
  }

  @Test
  void expiredMisdirectedAndReplayedTokensFail() {
    var proof = start(CARD_KEY);
    var now = Instant.now().getEpochSecond();
    var neverSent = token(agent.key(), proof, Map.of());
    Map<String, Map<String, Object>> faults =
        Map.of(
            "aud", Map.of("aud", "https://other.example"),
            "proof_id", Map.of("proof_id", start(CARD_KEY).proofId()),
            "expired", Map.of("iat", now - 400, "exp", now - 100),
            "600 seconds", Map.of("exp", now + 900),
            "future", Map.of("iat", now + 200));

    faults.forEach((cause, claims) ->
        assertThat(refusal(proof, token(agent.key(), current(proof), claims))).contains(cause));
    assertThat(
            refusal(proof, token(SigningKey.generate(Algorithm.ES256), current(proof), Map.of())))
        .contains("not signed");
    assertThat(refusal(proof, "junk")).contains("not signed");
    assertThat(refusal(proof, null)).contains("jws");
    assertThat(refusal(proof, neverSent)).contains("nonce");
    assertThat(traitsOf(listing)).doesNotContain("claimed");

    var good = token(agent.key(), current(proof), Map.of());
    check(proof, good).expect(200);
    assertThat(refusal(proof, good)).contains("nonce");
  }

  @Test
  void anEmbeddedKeyProvesNothing() {
    agent.site().serveCard(agent.key().signCardWithEmbeddedKey(Json.write(agent.card())));
    var proof = start(CARD_KEY);

    assertThat(refusal(proof, token(agent.key(), proof, Map.of()))).contains("embedded");
  }

  @Test
  void aWellKnownFileProvesTheOriginForEveryCardOnItAndForAreg() {
    var proof = start(WELL_KNOWN);
    var elsewhere = stack.web().site("elsewhere").serve(FILE, "text/plain", proof.secret());
    agent.site().redirect(FILE, elsewhere.url(FILE));
    assertThat(refusal(proof, null)).contains("HTTP status 30");
    agent.site().serve(FILE, "text/plain", "\ufeffanother secret\r\n" + proof.secret() + "\r\n");

    check(proof, null).expect(200);

    var later =
        bob.list(agent.site().serve("/later.json", agent.card().toString()).url("/later.json"));
    assertThat(later.summary().traits()).contains("claimed");
    assertThat(traitsOf(listing)).contains("claimed");
    var squatter =
        stack.agent("squatter").version("1.0.0").with("/publisher/url", agent.site().origin());
    bob.post("/v1/entries", squatter).expect(403);
    alice.publish(agent.version("1.0.0"));
    assertThat(
            anyone
                .get("/v1/agents/" + agent.id() + "/versions")
                .at("/versions/0/publisher_verified"))
        .isEqualTo("true");

    alice.delete(path(proof)).expect(204);

    assertThat(traitsOf(listing)).doesNotContain("claimed");
    bob.publish(squatter);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0", "0.3"})
  void anAgentOnTheOfficialSdkAnswersTheCallback(String version) throws IOException {
    var card = agent.card();
    card.withObject("/supportedInterfaces/0").put("protocolVersion", version);
    agent.serve(card);
    var proof = start(A2A_CALLBACK);
    var input =
        Map.of(
            "card",
            card,
            "extension",
            stack.url() + "/a2a/ext/verify/v1",
            "secret",
            proof.secret());
    var node =
        Node.command("callback-agent.js", input)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      forwardTo(new Caller("http://127.0.0.1:" + node.inputReader(UTF_8).readLine()));

      assertThat(refusal(start(A2A_CALLBACK), null)).contains("HMAC");
      check(proof, null).expect(200);
    } finally {
      node.destroy();
    }
    assertThat(traitsOf(listing)).contains("claimed");
  }

  @Test
  void theCallbackNeverGoesToAnotherDomain() {
    var stranger = stack.web().site("stranger");
    var card = agent.card();
    card.withObject("/supportedInterfaces/0").put("url", stranger.url("/a2a"));
    agent.serve(card);

    assertThat(refusal(start(A2A_CALLBACK), null))
        .contains("JSON-RPC interface on " + agent.site().host());
    assertThat(stranger.visits()).isEmpty();
  }

  @Test
  void theCommandLineProvesAndDelists(@TempDir Path folder) throws IOException {
    var key = Files.writeString(folder.resolve("key.jwk"), agent.key().privateJwk()).toString();

    var unready = Checkout.runAs(alice, "prove", agent.cardUrl(), "--method", "well_known");
    assertThat(unready.status()).isOne();
    assertThat(unready.err()).contains(FILE, "The secret is");
    assertThat(Checkout.runAs(alice, "prove", agent.cardUrl(), "--key", key).out())
        .contains("Proved");
    assertThat(Checkout.runAs(alice, "delist", agent.cardUrl()).out()).contains("--undo");

    anyone.get("/v1/directory/agents/" + listing).expect(404);
  }

  private void forwardTo(Caller sdkAgent) {
    agent
        .site()
        .raw(
            "/a2a",
            request ->
                request
                    .body()
                    .onSuccess(body ->
                        Thread.startVirtualThread(() -> {
                          var reply =
                              sdkAgent
                                  .withHeader("A2A-Version", request.getHeader("A2A-Version"))
                                  .post("/a2a", body.getBytes());
                          request.response().setStatusCode(reply.status()).end(reply.text());
                        })));
  }

  private Proof current(Proof proof) {
    return alice.get(path(proof)).expect(200).as(Proof.class);
  }

  private String refusal(Proof proof, String jws) {
    return check(proof, jws).expect(422).at("/error/message");
  }
}
