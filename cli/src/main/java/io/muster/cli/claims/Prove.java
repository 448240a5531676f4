package io.muster.cli.claims;

import io.muster.api.Json;
import io.muster.api.proofs.Proof;
import io.muster.api.proofs.ProofMethod;
import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.cli.Session;
import io.muster.cli.signing.KeyFiles;
import io.muster.cli.terminal.Failure;
import io.muster.client.RefusedException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "prove",
    header = "Prove that a card, or its whole origin, is yours.",
    description = "%nIf something must be set up first, it says what. Then run it again.%n",
    footer = {
      "  muster prove agent.example.com",
      "  muster prove agent.example.com --method well_known"
    })
public final class Prove implements Runnable {
  private static final long TOKEN_SECONDS = 300;

  private final Session session;

  @Parameters(paramLabel = "URL", description = "The card's URL or host.")
  String url = "";

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description = "card_key (the default), a2a_callback or well_known.")
  ProofMethod method = ProofMethod.CARD_KEY;

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description =
          "For card_key: the key that signs the card. Default: " + KeyFiles.DEFAULT_PRIVATE + ".")
  Path keyFile = Path.of(KeyFiles.DEFAULT_PRIVATE);

  public Prove(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var claims = session.client().claims();
    var target = target();
    var proof =
        claims.proofs().proofs().stream()
            .filter(open ->
                open.method() == method
                    && open.target().equals(target)
                    && open.state() != Proof.State.LAPSED)
            .findFirst()
            .orElseGet(() -> claims.startProof(new Proof.Request(url, method)));
    var attempt = new Proof.Attempt(method == ProofMethod.CARD_KEY ? token(proof) : null);
    try {
      var verified = claims.checkProof(proof.proofId(), attempt);
      session
          .output()
          .answer(verified, () -> session.output().line("Proved " + verified.target() + "."));
    } catch (RefusedException refusal) {
      if (refusal.status() != 422 || method == ProofMethod.CARD_KEY) {
        throw refusal;
      }
      throw Failure.negative(
          refusal.code(),
          refusal.getMessage() + " " + proof.instructions() + " The secret is " + proof.secret());
    }
  }

  private String target() {
    try {
      return method.targetOf(CardUrl.parse(url));
    } catch (InvalidUrlException e) {
      throw Failure.usage(e.problem().message());
    }
  }

  private String token(Proof proof) {
    var now = Clock.systemUTC().instant().getEpochSecond();
    var claims =
        Map.of(
            "aud",
            proof.audience(),
            "proof_id",
            proof.proofId(),
            "nonce",
            proof.nonce(),
            "iat",
            now,
            "exp",
            now + TOKEN_SECONDS);
    return KeyFiles.privateKey(session, keyFile).signJwt(Json.write(claims));
  }
}
