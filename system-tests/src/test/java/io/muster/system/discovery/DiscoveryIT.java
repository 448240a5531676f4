package io.muster.system.discovery;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.Submission.State;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.KubeApi;
import io.muster.system.harness.Replica;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DiscoveryIT {
  private static final String ROUTES_CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: httproutes.gateway.networking.k8s.io
        annotations: {api-approved.kubernetes.io: "https://tests.example"}
      spec:
        group: gateway.networking.k8s.io
        scope: Namespaced
        names: {kind: HTTPRoute, plural: httproutes}
        versions:
          - name: v1
            served: true
            storage: true
            schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
      """;

  private static KubeApi cluster;
  private static Namespace team;
  private static Namespace forbidden;
  private static Path kubeconfig;
  private static Stack stack;
  private static Caller anyone;

  @BeforeAll
  static void start() throws IOException {
    cluster = KubeApi.shared();
    cluster.kubectl("delete", "crd", "httproutes.gateway.networking.k8s.io", "--ignore-not-found");
    team = Namespace.create(cluster);
    forbidden = Namespace.create(cluster);
    cluster.kubectl("create", "serviceaccount", "muster", "--namespace", team.name());
    team.letRead(team);
    var token = cluster.token(team.name(), "muster");
    kubeconfig = cluster.kubeconfig(token);
    var tokenFile = Files.writeString(Scratch.folder("pod").resolve("token"), token + "\n");
    var issuer = "--set=muster.issuers.cluster.";
    stack =
        new Stack(
            "--set=muster.discovery.enabled=true",
            "--set=muster.discovery.namespaces=" + forbidden.name() + "," + team.name(),
            "--set=muster.discovery.interval=250ms",
            "--set=muster.network.plain-http=true",
            issuer + "url=" + cluster.url(),
            issuer + "trust-ca=" + cluster.caFile(),
            issuer + "token-file=" + tokenFile,
            issuer + "required-claims./kubernetes.io/namespace=" + team.name(),
            issuer + "grants-allowed-networks=true");
    var up = stack.upCommand();
    up.environment().put("KUBECONFIG", kubeconfig.toString());
    anyone = stack.start(up).anyone();
  }

  @AfterAll
  static void stop() {
    if (stack != null) {
      stack.close();
    }
  }

  @Test
  void aServiceIsListedForAsLongAsItIsAnnotated() {
    var card = deploy("billing");

    team.service("billing", card.replace(Site.CARD_PATH, ""));
    var id = anyone.awaitIndexed(card).id();

    team.removeAnnotation("service/billing");
    awaitDelisted(card);
    anyone.get("/v1/directory/agents/" + id).expect(404);

    team.service("billing", card);
    assertThat(anyone.awaitIndexed(card).id()).isEqualTo(id);

    stack.user("developer").list(card);
    team.delete("service/billing");
    awaitDelisted(card);
  }

  @Test
  void anAgentThatComesUpLateIsListedThen() {
    var agent = stack.agent("late");
    team.service("late", agent.cardUrl());
    eventually().until(() -> !agent.site().visits(Site.CARD_PATH).isEmpty());

    agent.serve(agent.card());

    assertThat(anyone.awaitIndexed(agent.cardUrl()).name()).isEqualTo("late");
  }

  @Test
  void routesAreWatchedOnceTheGatewayApiIsInstalled() {
    cluster.apply(ROUTES_CRD);
    cluster.kubectl(
        "wait", "--for=condition=Established", "crd/httproutes.gateway.networking.k8s.io");
    var first = publicCard("first");
    var second = publicCard("second");

    team.route("public", first);
    anyone.awaitIndexed(first);
    team.route("public", second);
    anyone.awaitIndexed(second);
    awaitDelisted(first);

    team.service("also", second);
    team.delete("httproute/public");
    awaitAWholeRound();
    assertThat(isListed(second)).isTrue();
  }

  @Test
  void anAnnotationCannotDelistSomeoneElsesCard() {
    var earlier = publicCard("earlier");
    var later = publicCard("later");
    stack.user("owner").list(earlier);
    team.service("on-earlier", earlier);
    team.service("on-later", later);
    anyone.awaitIndexed(later);
    stack.user("owner").list(later);
    awaitAWholeRound();

    team.delete("service/on-earlier");
    team.delete("service/on-later");
    awaitAWholeRound();

    assertThat(isListed(earlier)).isTrue();
    assertThat(isListed(later)).isTrue();
  }

  @Test
  void aSubmissionWithATokenBringsBackWhatDiscoveryDelisted() {
    var card = publicCard("returning");
    team.service("returning", card);
    anyone.awaitIndexed(card);
    team.delete("service/returning");
    awaitDelisted(card);

    assertThat(anyone.submitAndAwait(card).state()).isNotEqualTo(State.LISTED);
    assertThat(stack.user("owner").submitAndAwait(card).state()).isEqualTo(State.LISTED);
  }

  @Test
  void whatCannotBeReadIsLoggedAndHoldsUpNothingElse() {
    team.service("typo", "ftp://typo");
    awaitAWholeRound();

    assertThat(stack.log("registry"))
        .contains("Service " + team.name() + "/typo is not a card URL")
        .contains("could not watch Services in " + forbidden.name());
  }

  @Test
  void twoReplicasCatchUpWithWhatHappenedWhileNoneRan() {
    var removed = deploy("removed");
    var added = deploy("added");
    team.service("removed", removed);
    var id = anyone.awaitIndexed(removed).id();

    stack.kill("registry");
    team.delete("service/removed");
    team.service("added", added);

    try (var second = Replica.of(stack, "registry", "kubeconfig=" + kubeconfig)) {
      second.awaitOutput("Watching Services in " + team.name());
      anyone.awaitIndexed(added);
      awaitDelisted(removed);
      eventually().until(() -> anyone.get("/v1/entries").status() == 200);
      awaitAWholeRound();

      var audit = stack.admin().get("/v1/admin/audit").expect(200).json();
      assertThat(audit.findValuesAsText("target")).containsOnlyOnce(id.toString());
      assertThat(second.output()).doesNotContain("could not use the database");
    }
  }

  @Test
  void aPodPublishesWithItsServiceAccountsToken() {
    cluster.kubectl("create", "serviceaccount", "muster", "--namespace", forbidden.name());
    var draft = stack.agent("workload").version("1.0.0");

    pod(forbidden, "muster").post("/v1/entries", draft).expect(401);
    pod(team, "another").post("/v1/entries", draft).expect(401);
    pod(team, "muster").post("/v1/entries", draft).expect(201);
  }

  private static Caller pod(Namespace namespace, String audience) {
    var token =
        cluster.kubectl(
            "create", "token", "muster", "-n", namespace.name(), "--audience", audience);
    return anyone.withToken(token.strip());
  }

  /** Serves a card over plain HTTP at the Service's name in the cluster. */
  private static String deploy(String service) {
    var agent = new TestAgent(service, stack.web().host(service + "." + team.name() + ".svc"));
    agent.serve(agent.card());
    return agent.site().plainUrl(Site.CARD_PATH);
  }

  private static String publicCard(String name) {
    var agent = stack.agent(name);
    return agent.serve(agent.card());
  }

  /** Once a later annotation has come and gone, discovery has dealt with the earlier changes. */
  private static void awaitAWholeRound() {
    var card = publicCard("marker");
    team.service("marker", card);
    anyone.awaitIndexed(card);
    team.delete("service/marker");
    awaitDelisted(card);
  }

  private static void awaitDelisted(String card) {
    eventually().alias("the delisting of " + card).until(() -> !isListed(card));
  }

  private static boolean isListed(String card) {
    return !anyone.search("card=" + Caller.encode(card)).agents().isEmpty();
  }
}
