package io.muster.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cli.StubServer.Answer;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import io.muster.testing.FakeWeb;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Against a registry that has AREG's routes and none of Muster's. */
class ResolveTest {
  @AutoClose private final StubServer registry = new StubServer();
  private final FakeWeb web = FakeWeb.shared();
  private final Site site = web.site("billing");
  private final Shell shell = new Shell();
  private final SigningKey key = SigningKey.generate(Algorithm.ES256);
  private final UUID id = UUID.randomUUID();
  private final String definition = "{\"agent_id\":\"" + id + "\",\"version\":\"1.0.0\",\"fee\":1}";
  private final String signature = "'" + key.signDefinition(definition.getBytes(UTF_8)) + "'";

  @BeforeEach
  void publish() {
    site.serve("/agent.json", definition).serve("/key.pem", "text/plain", key.publicPem());
    registry.answer("/v1/resolve/" + id, entry(signature));
  }

  @Test
  void savesTheVerifiedBytesAndSendsNoToken() throws IOException {
    shell.variables.put("MUSTER_TOKEN", "t0ken");

    var run = resolve(" --require-signature --out agent.json");

    assertThat(run.status()).isZero();
    assertThat(run.at("/thumbprint")).isEqualTo(key.kid());
    assertThat(shell.read("agent.json")).isEqualTo(definition);
    assertThat(registry.requests).extracting(StubServer.Request::authorization).containsOnlyNulls();
  }

  @Test
  void refusesAnEditedDefinitionAndWritesNothing() {
    site.serve("/agent.json", definition.replace("\"fee\":1", "\"fee\":9"));

    assertRefused(" --out agent.json", "signature_invalid");
    assertThat(shell.folder.resolve("agent.json")).doesNotExist();
  }

  @Test
  void refusesAKeyThatIsWithdrawnOrOnAnotherOrigin() {
    site.remove("/key.pem");
    assertRefused("", "key_unreachable");

    var elsewhere = web.site("forger").serve("/key.pem", "text/plain", key.publicPem());
    site.redirect("/key.pem", elsewhere.url("/key.pem"));
    assertRefused("", "key_unreachable");
    assertThat(elsewhere.visits()).isEmpty();
  }

  @Test
  void anUnsignedEntryPassesOnlyIfAllowedAndClaimsNothing() {
    registry.answer("/v1/resolve/" + id, entry("null"));

    assertThat(resolve("").at("/unchanged")).isEqualTo("false");
    assertRefused(" --require-signature", "unsigned");
    site.serve("/agent.json", definition.replace("1.0.0", "2.0.0"));
    assertRefused("", "definition_mismatch");
  }

  @Test
  void refusesAYankedOrAnotherVersion() {
    registry.answer("/v1/resolve/" + id + "/1.0.0", new Answer(410, "{'yank_reason':'leaks'}"));
    registry.answer("/v1/resolve/" + id + "/2.0.0", entry(signature));
    registry.answer("/v1/resolve/" + id, entry(signature + ",'yanked':true"));

    assertThat(resolve(" 1.0.0").err()).contains("yanked: leaks");
    assertRefused(" 2.0.0", "wrong_entry");
    assertRefused("", "yanked");
  }

  @Test
  void refusesADefinitionThatIsEndlessLoopsOrTravelsUnprotected() {
    site.endless("/agent.json");
    assertThat(resolve("").err()).contains("over 512 KiB");

    site.redirect("/agent.json", "/agent.json");
    assertThat(resolve("").err()).contains("redirects more than");

    site.redirect("/agent.json", site.plainUrl("/agent.json"));
    assertRefused("", "plain_http");

    var untrusting =
        shell.muster(
            "resolve %s --server %s --hosts-file %s"
                .formatted(id, registry.url(), web.hostsFile()));
    assertThat(untrusting.err()).contains("--trust-ca");
  }

  private String entry(String signatureJson) {
    return """
    {'registry_id':'%s','agent_id':'%s','agent_version':'1.0.0','aaif_url':'%s',
     'published_at':'2026-01-01T00:00:00+01:00','signature':%s,
     'publisher':{'name':'Billing','url':'%s','public_key_url':'%s'}}
    """
        .formatted(
            UUID.randomUUID(),
            id,
            site.url("/agent.json"),
            signatureJson,
            site.origin(),
            site.url("/key.pem"));
  }

  private Shell.Run resolve(String more) {
    return shell.muster(
        "resolve %s%s --json --server %s --trust-ca %s --hosts-file %s"
            .formatted(id, more, registry.url(), web.caFile(), web.hostsFile()));
  }

  private void assertRefused(String more, String code) {
    var run = resolve(more);

    assertThat(run.at("/error/code")).isEqualTo(code);
    assertThat(run.status()).isEqualTo(1);
  }
}
