package io.muster.system.areg;

import static io.muster.system.harness.Caller.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.api.AuditPage;
import io.muster.api.areg.Owner;
import io.muster.api.areg.Owners;
import io.muster.system.harness.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OwnershipIT extends AregStory {

  @Test
  void theFirstPublisherOwnsEveryVersion() {
    var entry = alice.publish(agent.version("1.0.0"));

    assertThat(bob.post(ENTRIES, agent.version("9.0.0")).expect(403).errorCode())
        .isEqualTo("forbidden");
    bob.post(ENTRIES, agent.version("1.0.0")).expect(403);
    stack.admin().post(ENTRIES, agent.version("9.0.0")).expect(403);
    bob.send("DELETE", path(entry), Map.of("yank_reason", "mine now")).expect(403);
    bob.post(agentPath("owners"), Map.of("user", bobName)).expect(403);
  }

  @Test
  void aRefusedPublishClaimsNothing() {
    bob.post(ENTRIES, agent.version("1.0.0").with("/signature", "junk")).expect(422);

    assertThat(tryToPublish(agent.version("1.0.0")).status()).isEqualTo(201);
  }

  @Test
  void publishersRacingForANewAgentLeaveOneOwner() {
    var replies =
        allAtOnce(8, n -> stack.user(aliceName + n).post(ENTRIES, agent.version("1.0." + n)));

    var statuses = replies.stream().map(Reply::status).toList();
    assertThat(statuses).containsOnly(201, 403).containsOnlyOnce(201);
    assertThat(owners()).extracting(Owner::user).containsExactly(aliceName + statuses.indexOf(201));
  }

  @Test
  void ownersAddAndRemoveOwnersButTheLastStays() {
    alice.publish(agent.version("1.0.0"));

    alice.post(agentPath("owners"), Map.of("user", bobName)).expect(200);
    bob.publish(agent.version("1.1.0"));
    bob.send("DELETE", agentPath("owners"), Map.of("user", aliceName)).expect(200);

    tryToPublish(agent.version("1.2.0")).expect(403);
    assertThat(
            bob.send("DELETE", agentPath("owners"), Map.of("user", bobName))
                .expect(409)
                .errorCode())
        .isEqualTo("last_owner");
  }

  @Test
  void aGroupOwnsThroughItsMembersTokens() {
    alice.publish(agent.version("1.0.0"));
    alice.post(agentPath("owners"), Map.of("group", "payments")).expect(200);
    alice
        .post(agentPath("owners"), Map.of("issuer", "https://other.example", "user", bobName))
        .expect(200);

    assertThat(stack.user("carol", "payments").post(ENTRIES, agent.version("1.1.0")).status())
        .isEqualTo(201);
    stack.user("payments", "travel").post(ENTRIES, agent.version("1.2.0")).expect(403);
    bob.post(ENTRIES, agent.version("1.2.0")).expect(403);
  }

  @Test
  void anAdminYanksAndTransfersAndEveryWriteIsOnRecord() {
    var entry = alice.publish(agent.version("1.0.0"));
    alice.patch(path(entry), Map.of("tags", List.of("finance"))).expect(200);
    var transfer = Map.of("owners", List.of(Map.of("user", bobName)));
    alice.put(agentPath("owners"), transfer).expect(403);

    stack.admin().yank(entry, "malware");
    stack.admin().put(agentPath("owners"), transfer).expect(200);

    alice.get(agentPath("audit")).expect(403);
    var records = bob.get(agentPath("audit")).expect(200).as(AuditPage.class).records();
    assertThat(records)
        .extracting("subject", "action")
        .containsExactly(
            tuple("admin", "transfer"),
            tuple("admin", "yank"),
            tuple(aliceName, "patch"),
            tuple(aliceName, "publish"));
    assertThat(records.get(1).detail()).isEqualTo("1.0.0: malware");
    assertThat(records.getLast().at()).isAfterOrEqualTo(entry.publishedAt());
    assertThat(
            stack.admin().get("/v1/admin/audit?target=" + agent.id()).as(AuditPage.class).records())
        .isEqualTo(records);
    bob.get("/v1/admin/audit").expect(403);
  }

  @Test
  void anAssignedOriginIsItsHoldersAlone() {
    var origin = agent.site().origin();
    var squatter = stack.agent("squatter");
    bob.publish(squatter.version("1.0.0").with("/publisher/url", origin));
    bob.post("/v1/agents/" + squatter.id() + "/owners", Map.of("user", aliceName)).expect(200);
    alice.publish(agent.version("1.0.0"));
    var assignment = Map.of("origin", origin, "holder", Map.of("user", aliceName));
    alice.put("/v1/admin/origins", assignment).expect(403);

    stack.admin().put("/v1/admin/origins", assignment).expect(200);

    var verified = "/versions/0/publisher_verified";
    assertThat(anyone.get(agentPath("versions")).at(verified)).isEqualTo("true");
    assertThat(anyone.get("/v1/agents/" + squatter.id() + "/versions").at(verified))
        .isEqualTo("false");
    for (var url :
        List.of(
            origin + "/team",
            origin.replace("https://b", "http://me@B"),
            origin.replace(".example", ".example."))) {
      bob.post(ENTRIES, squatter.version("2.0.0").with("/publisher/url", url)).expect(403);
    }

    stack.admin().delete("/v1/admin/origins?origin=" + encode(origin)).expect(204);
    bob.publish(squatter.version("2.0.0").with("/publisher/url", origin));
  }

  private List<Owner> owners() {
    return bob.get(agentPath("owners")).expect(200).as(Owners.class).owners();
  }
}
