package io.muster.system.resilience;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.directory.Submission;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import io.muster.system.harness.TestAgent;
import io.vertx.core.buffer.Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;

/** Crawls healthy hosts alone and then among hostile ones, with every heap capped. */
record HostileSites(Trial trial, Random random) {
  private static final int HEALTHY = 600;
  private static final int OF_EACH_KIND = 15;
  private static final String CARD = Site.CARD_PATH;

  void leaveHealthyHostsHalfTheirRate() throws IOException {
    var pids = new Processes(trial.stack).pids();
    var hostile = new LinkedHashMap<String, String>();
    kinds()
        .forEach((kind, misbehave) -> {
          for (int n = 0; n < OF_EACH_KIND; n++) {
            var agent = trial.stack.agent("hostile");
            agent.serveSigned(agent.card());
            misbehave.accept(agent);
            hostile.put(agent.cardUrl(), kind);
          }
        });
    rateAmong(List.of());

    double before = rateAmong(List.of());
    double among = rateAmong(List.copyOf(hostile.keySet()));
    var rest = Trial.timed(() -> trial.awaitSettled(List.copyOf(hostile.keySet())));
    double alone = (before + rateAmong(List.of())) / 2;

    var outcomes = new LinkedHashMap<String, String>();
    hostile.forEach((url, kind) -> outcomes.put(kind, outcome(url, kind)));
    outcomes.forEach((kind, outcome) -> System.out.println("  " + kind + ": " + outcome));
    System.out.printf(
        "  Healthy cards a second: %.0f alone, %.0f among %d hostile sites, which were all settled %d s later%n",
        alone, among, hostile.size(), rest.toSeconds());
    assertThat(new Processes(trial.stack).pids()).as("processes").isEqualTo(pids);
    assertThat(among).isGreaterThanOrEqualTo(alone / 2);
  }

  private double rateAmong(List<String> others) {
    var healthy = trial.cards(HEALTHY);
    var all = new ArrayList<>(healthy);
    all.addAll(others);
    Collections.shuffle(all, random);
    var took =
        Trial.timed(() -> {
          trial.submitAll(all);
          trial.awaitSettled(healthy);
        });
    assertThat(healthy)
        .allMatch(url -> trial.admin.awaitSubmission(url).state() == Submission.State.LISTED);
    return HEALTHY * 1e3 / took.toMillis();
  }

  private String outcome(String url, String kind) {
    var submission = trial.admin.awaitSubmission(url);
    var listing = submission.listing();
    assertThat(listing != null).as(kind + ": " + submission).isEqualTo(kind.contains("key"));
    if (listing != null) {
      assertThat(trial.admin.listing(listing.id()).summary().traits()).doesNotContain("signed");
    }
    return submission.state() + " " + submission.problems().stream().map(it -> it.code()).toList();
  }

  private static Map<String, Consumer<TestAgent>> kinds() throws IOException {
    var bomb = Buffer.buffer(gzippedSpaces(512));
    var slowly = Duration.ofMillis(200);
    var rsa = SigningKey.generate(Algorithm.RS256);
    var kinds = new LinkedHashMap<String, Consumer<TestAgent>>();
    kinds.put("stalls", agent -> agent.site().stall(CARD));
    kinds.put("drips", agent -> agent.site().drip(CARD, " ".repeat(9_999).getBytes(UTF_8), slowly));
    kinds.put("never ends", agent -> agent.site().endless(CARD));
    kinds.put("loops", agent -> agent.site().redirect(CARD, "/b").redirect("/b", CARD));
    kinds.put(
        "compression bomb",
        agent ->
            agent
                .site()
                .raw(CARD, it -> it.response().putHeader("Content-Encoding", "gzip").end(bomb)));
    kinds.put(
        "huge headers",
        agent ->
            agent
                .site()
                .raw(CARD, it -> it.response().putHeader("Padding", "x".repeat(1 << 20)).end()));
    kinds.put("wrong certificate", agent -> agent.site().presentCertificateFor("other.example"));
    kinds.put("300 keys with one id", agent -> serveWrongKeys(agent, 300));
    kinds.put("5,000 keys", agent -> serveWrongKeys(agent, 5_000));
    kinds.put(
        "262,144-bit RSA key",
        agent -> {
          var keys = Json.read(rsa.publicJwks(), ObjectNode.class);
          keys.withObject("/keys/0").put("kid", agent.key().kid()).put("n", "_".repeat(43_691));
          agent.site().serve(Site.KEYS_PATH, Json.write(keys));
        });
    return kinds;
  }

  private static void serveWrongKeys(TestAgent agent, int count) {
    var other = Json.read(SigningKey.generate(Algorithm.ES256).publicJwks(), ObjectNode.class);
    var key = other.withObject("/keys/0").put("kid", agent.key().kid());
    key.retain("kty", "crv", "x", "y", "kid");
    agent.site().serve(Site.KEYS_PATH, Json.write(Map.of("keys", Collections.nCopies(count, key))));
  }

  private static byte[] gzippedSpaces(int mebibytes) throws IOException {
    var packed = new ByteArrayOutputStream();
    var spaces = " ".repeat(1 << 20).getBytes(UTF_8);
    try (var gzip = new GZIPOutputStream(packed)) {
      for (int n = 0; n < mebibytes; n++) {
        gzip.write(spaces);
      }
    }
    return packed.toByteArray();
  }
}
