package io.muster.system.accounts;

import static io.muster.system.harness.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import io.muster.api.proofs.Proof;
import io.muster.api.proofs.ProofMethod;
import io.muster.system.feed.Webhook;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Node;
import io.muster.system.harness.Reply;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountAgentIT extends ProofStory {

  private static final String DATA = "/task/artifacts/0/parts/1/data";
  private static final Map<String, Object> REGISTER =
      Map.of("skill", "register_agent", "name", "Billing");
  private static final Map<String, Object> PROFILE = Map.of("skill", "get_profile");

  private final String card = stack.url() + "/account/.well-known/agent-card.json";
  private final JsonNode registration = data(send(anyone, REGISTER));
  private final String accountId = registration.path("account_id").asText();
  private final String agentToken = registration.path("agent_token").asText();
  private final String approval = "/v1/accounts/" + accountId + "/approval";
  private final Caller itself = anyone.withToken(agentToken);

  @Test
  void aTokenWorksOnlyFromApprovalUntilRevocationAndIsNotStored() throws SQLException {
    send(anyone, PROFILE).expect(401);
    assertThat(send(itself, PROFILE).expect(403).at("/error/message"))
        .contains("approve " + accountId);
    itself.put(approval, null).expect(401);

    assertThat(Checkout.runAs(alice, "account", "approve", accountId).out())
        .contains("Billing is approved");

    assertThat(data(send(itself, PROFILE)).at("/account/state").asText()).isEqualTo("approved");
    itself.post("/v1/entries", agent.version("1.0.0")).expect(401);
    bob.put(approval, null).expect(409);
    bob.delete(approval).expect(403);
    try (var connection = stack.database("registry").connect();
        var query = connection.createStatement();
        var rows = query.executeQuery("select string_agg(accounts::text, ' ') from accounts")) {
      rows.next();
      assertThat(rows.getString(1)).contains(accountId).doesNotContain(agentToken.substring(20));
    }

    alice.delete(approval).expect(200);

    send(itself, PROFILE).expect(401);
    alice.put(approval, null).expect(409);
  }

  @Test
  void registeringIsRateLimited() {
    for (var n = 1; n < 10; n++) {
      send(anyone, REGISTER).expect(200);
    }

    assertThat(send(anyone, REGISTER).expect(429).header("Retry-After")).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0", "0.3"})
  void anAgentOnTheOfficialClientClaimsItsCardWhichGrantsNothingUntilProved(String version) {
    alice.put(approval, null).expect(200);
    var delist = Map.of("skill", "set_listed", "listed", false);

    var first =
        viaSdk(
            version,
            Map.of("skill", "update_profile", "card_url", agent.cardUrl()),
            delist,
            Map.of("skill", "start_verification", "method", "card_key"));

    assertThat(first.get(1).has("error")).isTrue();
    assertThat(traitsOf(listing)).doesNotContain("claimed");
    var proof = Json.MAPPER.convertValue(first.at("/2" + DATA), Proof.class);

    var second =
        viaSdk(
            version,
            Map.of(
                "skill",
                "check_verification",
                "proof_id",
                proof.proofId(),
                "jws",
                token(agent.key(), proof, Map.of())),
            delist);

    assertThat(second.at("/0" + DATA + "/state").asText()).isEqualTo("verified");
    anyone.get("/v1/directory/agents/" + listing).expect(404);
  }

  @Test
  void anAgentCannotUseItsPublishersOtherProofs() {
    alice.put(approval, null).expect(200);
    var proof = start(ProofMethod.CARD_KEY);
    check(proof, token(agent.key(), proof, Map.of())).expect(200);
    data(send(itself, Map.of("skill", "update_profile", "card_url", agent.cardUrl())));

    send(itself, Map.of("skill", "set_listed", "listed", false)).expect(403);

    assertThat(data(send(itself, PROFILE)).path("proofs")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0", "0.3"})
  void aPushConfigurationGetsTheChangesThatTheAgentWatches(String version) {
    alice.put(approval, null).expect(200);
    data(send(itself, Map.of("skill", "update_profile", "watch", List.of(agent.id()))));
    var webhook = new Webhook(stack.web().site("inbox"));

    var seen =
        Node.run(
            "push-config.js",
            Map.of(
                "card",
                card,
                "version",
                version,
                "token",
                agentToken,
                "taskId",
                accountId,
                "url",
                webhook.url()));
    bob.publish(agent.version("1.0.0"));

    assertThat(seen).hasToString("{\"listed\":[\"" + webhook.url() + "\"],\"afterDelete\":[]}");
    var push =
        Json.read(
            new String(
                eventually().until(webhook::accepted, all -> !all.isEmpty()).getFirst().body(),
                UTF_8),
            JsonNode.class);
    var task = version.equals("1.0") ? push.path("task") : push;
    assertThat(task.path("id").asText()).isEqualTo(accountId);
    assertThat(task.at("/artifacts/0/parts/0/data/changes/0/type").asText())
        .isEqualTo("entry_published");
    alice.delete(approval).expect(200);
  }

  private JsonNode viaSdk(String version, Object... messages) {
    return Node.run(
        "a2a.js",
        Map.of(
            "card", card, "version", version, "token", agentToken, "messages", List.of(messages)));
  }

  private static Reply send(Caller caller, Map<String, Object> data) {
    var message =
        Map.of("messageId", "1", "role", "ROLE_USER", "parts", List.of(Map.of("data", data)));
    return caller
        .withHeader("A2A-Version", "1.0")
        .post(
            "/account",
            Map.of(
                "jsonrpc",
                "2.0",
                "id",
                1,
                "method",
                "SendMessage",
                "params",
                Map.of("message", message)));
  }

  private static JsonNode data(Reply reply) {
    var data = reply.expect(200).json().at("/result" + DATA);
    assertThat(data.isObject()).as(reply.toString()).isTrue();
    return data;
  }
}
