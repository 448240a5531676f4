package io.muster.system.feed;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jwt.SignedJWT;
import io.muster.api.feed.Change;
import io.muster.api.feed.Subscription;
import io.muster.cards.Digest;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.text.ParseException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PushIT {

  private static final String SUBSCRIPTIONS = "/v1/subscriptions";

  private final Stack stack = Stack.shared();
  private final Caller alice = stack.user("alice-" + UUID.randomUUID());
  private final Caller team = stack.user("team-" + UUID.randomUUID());
  private final TestAgent agent = stack.agent("billing");
  private final Webhook webhook = new Webhook(stack.web().site("team"));

  @AfterEach
  void unsubscribe() {
    for (var subscription : team.get(SUBSCRIPTIONS).as(Subscription.All.class).subscriptions()) {
      team.delete(SUBSCRIPTIONS + "/" + subscription.id()).expect(204);
    }
  }

  @Test
  void aTeamIsToldWhenAnAgentMovesItsEndpointOrIsYankedAndOfNothingElse() {
    var listing = alice.list(agent.serve(agent.card())).summary().id();
    subscribe(
        Map.of(
            "ids",
            List.of(listing, agent.id()),
            "types",
            List.of("listing_changed", "entry_yanked"),
            "concerns",
            List.of("endpoint")));
    var card = agent.card().put("description", "Reworded.");
    var other = stack.agent("travel");

    alice.list(agent.serve(card));
    card.withObject("/supportedInterfaces/0").put("url", agent.site().url("/v2"));
    alice.list(agent.serve(card));
    alice.yank(alice.publish(other.version("1.0.0")), "not theirs");
    alice.yank(alice.publish(agent.version("1.0.0")), "leaks invoices");

    var told = eventually().until(webhook::changes, changes -> changes.size() >= 2);
    assertThat(told)
        .extracting(Change::type)
        .containsExactly(Change.Type.LISTING_CHANGED, Change.Type.ENTRY_YANKED);
    assertThat(told.getFirst().listing().version()).isEqualTo(3);
    assertThat(told.getLast().entry().detail()).isEqualTo("leaks invoices");
  }

  @Test
  void eachDeliveryIsSignedWithTheOneCurrentKey() throws Exception {
    subscribe(Map.of("ids", List.of(agent.id())));
    var retired = keySet().getKeys().getFirst().getKeyID();
    team.post("/v1/admin/signing-key/rotation", null).expect(403);
    stack.admin().post("/v1/admin/signing-key/rotation", null).expect(200);

    alice.publish(agent.version("1.0.0"));

    var delivery = eventually().until(webhook::accepted, all -> !all.isEmpty()).getFirst();
    var token = SignedJWT.parse(delivery.token());
    var claims = token.getJWTClaimsSet();
    assertThat(keySet().getKeys())
        .singleElement()
        .satisfies(key -> assertThat(key.isPrivate()).isFalse());
    assertThat(token.getHeader().getKeyID()).isNotEqualTo(retired);
    assertThat(
            token.verify(
                new ECDSAVerifier(keySet().getKeyByKeyId(token.getHeader().getKeyID()).toECKey())))
        .isTrue();
    assertThat(claims.getIssuer()).isEqualTo(stack.url());
    assertThat(claims.getAudience()).containsExactly(webhook.url());
    assertThat(claims.getJWTID()).isNotBlank();
    assertThat(claims.getStringClaim("sha256")).isEqualTo(Digest.hex(delivery.body()));
    assertThat(
            Duration.between(
                claims.getIssueTime().toInstant(), claims.getExpirationTime().toInstant()))
        .hasMinutes(5);
  }

  @Test
  void aFailedDeliveryIsKeptAndComesFirstWhenTheWebhookIsBack() {
    var path = SUBSCRIPTIONS + "/" + subscribe(Map.of("ids", List.of(agent.id()))).id();
    webhook.answerWith(503);
    alice.publish(agent.version("1.0.0"));
    eventually().until(() -> team.get(path).at("/last_error").contains("503"));
    alice.publish(agent.version("2.0.0"));
    alice.get(path).expect(404);

    webhook.answerWith(200);
    team.post(path + "/resume", null).expect(200);

    assertThat(eventually().until(webhook::changes, changes -> changes.size() >= 2))
        .extracting("entry.agentVersion")
        .containsExactly("1.0.0", "2.0.0");
  }

  @Test
  void aUrlThatDoesNotTakeTheChallengeItselfGetsNothingMore() {
    var stranger =
        stack.web().site("stranger").serve("/page", "{}").redirect("/moved", 307, webhook.url());
    var inside = stack.web().site("inside").pointAt("127.0.0.2");

    Map.of(
            stranger.url("/page"),
            "challenge",
            stranger.url("/moved"),
            "307",
            inside.url("/hook"),
            "address_blocked",
            "nonsense",
            "url_invalid")
        .forEach((url, cause) ->
            assertThat(
                    team.post(SUBSCRIPTIONS, Map.of("url", url)).expect(422).at("/error/message"))
                .contains(cause));

    assertThat(team.get(SUBSCRIPTIONS).as(Subscription.All.class).subscriptions()).isEmpty();
  }

  @Test
  void aSubscriptionNeedsATokenAndAFilterThatMeansSomething() {
    stack.anyone().post(SUBSCRIPTIONS, Map.of("url", webhook.url())).expect(401);

    var reply =
        team.post(
                SUBSCRIPTIONS,
                Map.of("url", webhook.url(), "filter", Map.of("types", List.of("yank"))))
            .expect(400);

    assertThat(reply.at("/error/message")).contains("types", "entry_yanked");
  }

  private Subscription subscribe(Map<String, Object> filter) {
    return team.post(SUBSCRIPTIONS, Map.of("url", webhook.url(), "filter", filter))
        .expect(201)
        .as(Subscription.class);
  }

  private JWKSet keySet() throws ParseException {
    return JWKSet.parse(team.get("/.well-known/jwks.json").expect(200).text());
  }
}
