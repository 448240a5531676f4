package io.muster.system.identity;

import static io.muster.system.harness.Patience.eventually;
import static io.muster.system.identity.PrivateStack.NETWORKS_ROLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jwt.JWTClaimsSet;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Launch;
import io.muster.system.harness.Replica;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityIT {
  private static final String ADMINS_ONLY = "/v1/admin/audit";
  private static final String SEARCH = "/v1/directory/agents";

  private static PrivateStack muster;

  @BeforeAll
  static void start() throws Exception {
    muster = new PrivateStack();
  }

  @AfterAll
  static void stop() {
    muster.close();
  }

  @Test
  void aClientPublishesWithItsCredentialsAndSharesTheAgentWithAGroup() {
    muster.keycloak.createGroup("billing");
    var agent = muster.stack.agent("invoices");
    var pipeline = muster.machine(NETWORKS_ROLE);
    var colleague = muster.machine("billing");
    var entry = pipeline.publish(agent.version("1.0.0"));
    colleague.post("/v1/agents/" + agent.id() + "/owners", Map.of("group", "billing")).expect(403);

    pipeline.post("/v1/agents/" + agent.id() + "/owners", Map.of("group", "billing")).expect(200);

    colleague.yank(entry, "superseded");
  }

  @Test
  void aKeycloakGroupOrRoleMakesAnAdmin() {
    var inAGroupWithTheRole =
        muster.keycloak.machineToken(List.of(NETWORKS_ROLE), List.of("admin"));

    muster.machine("admin").get(ADMINS_ONLY).expect(200);
    muster.with(inAGroupWithTheRole).get(ADMINS_ONLY).expect(200);
    muster.machine(NETWORKS_ROLE).get(ADMINS_ONLY).expect(403);
  }

  @Test
  void aPersonLogsInWithTheDeviceFlow(@TempDir Path home) {
    muster.keycloak.createUser("alice", NETWORKS_ROLE);
    var agent = muster.stack.agent("laptop");
    var card = agent.serve(agent.card());
    assertThat(Checkout.run(cli(home, "check", card)).status()).isEqualTo(1);

    try (var login = Launch.start(cli(home, "login"), home.resolve("login.log"))) {
      login.awaitOutput("confirm the code");
      var page = Pattern.compile("http\\S+").matcher(login.output()).results().findFirst();
      new Visitor(page.orElseThrow().group()).signIn("alice", muster.keycloak.password()).consent();
      login.awaitOutput("Logged in");
    }

    var check = Checkout.run(cli(home, "check", card));
    assertThat(check.status()).as(check.toString()).isZero();
  }

  @Test
  void aKeycloakTokenForAnotherAudienceIsRefused() {
    assertRefused(muster.keycloak.tokenForAnotherAudience());
  }

  @Test
  void aKeycloakTokenIsRefusedOnceItExpires() {
    muster.machine().get(SEARCH).expect(200);
    var token = muster.keycloak.tokenLasting(3);
    muster.with(token).get(SEARCH).expect(200);

    eventually().untilAsserted(() -> assertRefused(token));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x", "..", "a.b.c", "e30.e30.e30", "e30.W10.", "e30.bnVsbA.e30", "a.b.c.d.e"})
  void aMalformedTokenIsRefused(String token) {
    assertRefused(token);
  }

  @Test
  void aFurtherIssuersTokenNeedsItsClaimsAudienceAndSignature() {
    var ci = muster.ci;
    muster.with(ci.token()).get(SEARCH).expect(200);
    muster.with(ci.sign(ci.claims().claim("repository_owner", "globex"))).get(SEARCH).expect(200);

    assertRefused(ci.sign(ci.claims().claim("repository_owner", "mallory")));
    assertRefused(ci.sign(ci.claims().claim("repository_owner", null)));
    assertRefused(ci.sign(ci.claims().audience("another")));
    assertRefused(ci.sign(ci.claims().subject(null)));
    assertRefused(ci.sign(ci.claims().claim("exp", 1)));
    assertRefused(ci.sign(ci.claims("admin").issuer(muster.keycloak.issuer())));
    assertRefused(ci.sign(podIn("agents", "admin")));
    assertRefused(muster.trusted.sign(podIn("default")));
  }

  @Test
  void onlyANamedIssuerGrantsAdmin() {
    muster.with(muster.ci.token("admin")).get(ADMINS_ONLY).expect(403);

    pod("admin").get(ADMINS_ONLY).expect(200);
    pod().get(ADMINS_ONLY).expect(403);
    muster
        .with(muster.trusted.sign(podIn("agents").claim("groups", "site admin")))
        .get(ADMINS_ONLY)
        .expect(403);
  }

  @Test
  void anAllowedNetworkTakesTheRoleFromANamedIssuer() {
    var agent = muster.stack.agent("internal");
    var card = agent.serve(agent.card());

    assertThat(muster.machine().check(card).card().ok()).isFalse();
    assertThat(muster.with(muster.ci.token(NETWORKS_ROLE)).check(card).card().ok()).isFalse();
    assertThat(pod().check(card).card().ok()).isFalse();
    assertThat(agent.site().visits()).isEmpty();

    assertThat(muster.machine(NETWORKS_ROLE).check(card).card().ok()).isTrue();
    assertThat(pod(NETWORKS_ROLE).check(card).card().ok()).isTrue();
  }

  @Test
  void theSameSubjectAtAnotherIssuerIsSomeoneElse() {
    var entry = pod(NETWORKS_ROLE).publish(muster.stack.agent("pods").version("1.0.0"));

    muster
        .with(muster.ci.token())
        .patch("/v1/entries/" + entry.registryId(), Map.of("tags", List.of("mine")))
        .expect(403);
  }

  @Test
  void anIssuerThatIsDownGives503AndHarmsNothingElse() {
    var job = muster.with(muster.late.token());
    muster.late.fail();

    assertThat(job.get(ADMINS_ONLY).expect(503).header("Retry-After")).isNotNull();
    assertThat(job.post("/v1/entries", Map.of()).expect(503).errorCode()).isEqualTo("unavailable");
    job.get(SEARCH).expect(503);
    job.get("/v1/entries").expect(200);
    muster.with(muster.ci.token()).get(SEARCH).expect(200);
    muster.late.hang();
    job.get(SEARCH).expect(503);

    muster.late.comeUp();
    job.get(SEARCH).expect(200);

    muster.late.fail();
    job.get(SEARCH).expect(200);
    muster.with(new WorkloadIssuer("late").token()).get(SEARCH).expect(503);
  }

  @Test
  void aPrivateDirectoryShowsNothingWithoutAToken() {
    var agent = muster.stack.agent("secret");
    var member = muster.machine(NETWORKS_ROLE);
    var listing = member.list(agent.serve(agent.card())).summary();
    member.awaitIndexed(listing.cardUrl());
    var own = SEARCH + "/" + listing.id();

    for (var path : List.of(SEARCH, own, own + "/card", own + "/versions", "/v1/directory/stats")) {
      member.get(path).expect(200);
      assertThat(muster.stack.anyone().get(path).expect(401).header("WWW-Authenticate"))
          .isEqualTo("Bearer");
    }
    for (var page : List.of("/", "/agents/" + listing.id())) {
      assertThat(member.get(page).expect(200).text()).contains("secret");
      muster.stack.anyone().get(page).expect(401);
    }
  }

  @Test
  void aregReadsAndTheWayToLogInStayPublic() {
    var anyone = muster.stack.anyone();

    anyone.get("/v1/entries").expect(200);
    assertThat(anyone.get("/v1/auth").at("/issuer")).isEqualTo(muster.keycloak.issuer());
  }

  @Test
  void aRegistryWithoutAnIssuerSaysSoAndStops() {
    assertStopsSaying("No OIDC issuer is configured", "quarkus.oidc.auth-server-url=");
  }

  @Test
  void anIssuerWithoutRequiredClaimsStopsTheRegistry() {
    assertStopsSaying(
        "Set at least one muster.issuers.open.required-claims",
        "muster.issuers.open.url=https://localhost/open");
  }

  private static void assertStopsSaying(String sentence, String setting) {
    try (var registry = Replica.of(muster.stack, "registry", setting)) {
      eventually().until(() -> !registry.process().isAlive());
      assertThat(registry.process().exitValue()).isNotZero();
      assertThat(registry.output()).contains(sentence).doesNotContain("\tat ");
    }
  }

  private static void assertRefused(String token) {
    muster.with(token).get(SEARCH).expect(401);
    muster.with(token).post("/v1/entries", Map.of()).expect(401);
  }

  private static Caller pod(String... groups) {
    return muster.with(muster.trusted.sign(podIn("agents", groups)));
  }

  private static JWTClaimsSet.Builder podIn(String namespace, String... groups) {
    return muster
        .trusted
        .claims(groups)
        .audience("registry")
        .claim("kubernetes.io", Map.of("namespace", namespace));
  }

  private static ProcessBuilder cli(Path home, String... arguments) {
    var command = Checkout.muster(arguments);
    command.environment().remove("MUSTER_TOKEN");
    command.environment().put("MUSTER_SERVER", muster.stack.url());
    command.environment().put("XDG_CONFIG_HOME", home.toString());
    return command;
  }
}
