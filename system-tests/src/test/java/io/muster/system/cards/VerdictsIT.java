package io.muster.system.cards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.api.directory.ListingVersions;
import io.muster.cards.Difference.Concern;
import io.muster.cards.Problem;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import io.muster.signatures.Verdict;
import io.muster.signatures.Verdict.Result;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictsIT {
  private final Stack stack = Stack.shared();
  private final Caller dana = stack.user("dana");
  private final TestAgent agent = stack.agent("ferry");
  private final byte[] card = Json.write(agent.card());

  @Test
  void aForgersKeySetIsNeverFetched() {
    var forger = stack.agent("forger");
    agent.site().serveCard(forger.key().signCard(card, forger.keyUrl()));

    assertListedUnsigned(Result.UNSUPPORTED, "jku_cross_origin");
    assertThat(forger.site().visits()).isEmpty();
  }

  @Test
  void aRedirectDoesNotLeadToItEither() {
    var forger = stack.agent("forger");
    agent
        .site()
        .redirect("/go", forger.keyUrl())
        .serveCard(forger.key().signCard(card, agent.site().url("/go")));

    assertListedUnsigned(Result.UNSUPPORTED, "jku_cross_origin");
    assertThat(forger.site().visits()).isEmpty();
  }

  @Test
  void junkDoesNotCountAsSigned() {
    agent.serve(agent.card().putPOJO("signatures", List.of("trust me")));

    assertListedUnsigned(Result.UNSUPPORTED, "signature_malformed");
  }

  @Test
  void anEditAfterSigningIsInvalid() {
    serveEdited("Answers questions", "Asks for money");

    assertListedUnsigned(Result.INVALID, "signature_mismatch");
  }

  @Test
  void aMemberThatTheSdksNeverSignCannotBeSlippedIn() {
    serveEdited("{\"name\"", "{\"url\":\"https://forger.example\",\"name\"");

    assertThat(assertListedUnsigned(Result.UNSUPPORTED, "signature_partial").unsignedPaths())
        .containsExactly("/url");
  }

  @Test
  void aNumberThatHangsCanonicalizersGetsAVerdict() {
    serveEdited("{\"name\"", "{\"n\":1e-315,\"name\"");

    assertListedUnsigned(Result.UNSUPPORTED, "not_canonicalizable");
  }

  @Test
  void anEmbeddedKeyIsMarkedAsSuch() {
    agent.site().serveCard(SigningKey.generate(Algorithm.EDDSA).signCardWithEmbeddedKey(card));

    var verdict = dana.list(agent.cardUrl()).signature();

    assertThat(verdict.signed()).isTrue();
    assertThat(verdict.keySource()).isEqualTo(Verdict.KeySource.EMBEDDED);
  }

  @Test
  void aWithdrawnKeyLosesSignedThoughTheCardIsUnchangedAndOneThatIsDownDoesNot() {
    var url = agent.serveSigned(agent.card());
    assertThat(dana.list(url).signature().signed()).isTrue();

    agent.site().status(Site.KEYS_PATH, 503);
    assertThat(dana.list(url).signature().signed()).isTrue();

    agent.site().remove(Site.KEYS_PATH);
    assertListedUnsigned(Result.INVALID, "key_not_found");
  }

  @Test
  void aRotatedKeyVerifiesAndIsMarkedInTheHistory() {
    dana.list(agent.serveSigned(agent.card()));
    var rotated = agent.withKey(SigningKey.generate(Algorithm.EDDSA));

    var listing = dana.list(rotated.serveSigned(agent.card()));

    assertThat(listing.signature().thumbprint()).isEqualTo(rotated.key().kid());
    var history =
        dana.get("/v1/directory/agents/" + listing.summary().id() + "/versions")
            .as(ListingVersions.class);
    assertThat(history.versions().getFirst().concerns()).containsExactly(Concern.SIGNING_KEY);
  }

  private void serveEdited(String from, String to) {
    agent
        .site()
        .serveCard(new String(agent.key().signCard(card, agent.keyUrl()), UTF_8).replace(from, to));
  }

  private Verdict assertListedUnsigned(Result result, String code) {
    var listing = dana.list(agent.cardUrl());

    assertThat(listing.signature().result()).isEqualTo(result);
    assertThat(listing.signature().code()).isEqualTo(code);
    assertThat(listing.summary().traits()).doesNotContain("signed");
    assertThat(listing.problems()).extracting(Problem::code).contains(code);
    assertThat(dana.check(agent.cardUrl()).signature()).isEqualTo(listing.signature());
    return listing.signature();
  }
}
