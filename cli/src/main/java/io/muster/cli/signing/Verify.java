package io.muster.cli.signing;

import io.muster.cards.JsonDocument;
import io.muster.cards.NotJsonException;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import io.muster.signatures.CardSignatures;
import io.muster.signatures.DefinitionSignatures;
import io.muster.signatures.Verdict;
import io.muster.signatures.VerdictText;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    header = "Verify a card's or a definition's signature, offline.",
    description = "%nExits with 1 unless the signature is valid.%n",
    footer = {
      "  muster verify agent-card.json --jwks jwks.json",
      "  muster verify agent.json --signature agent.jws --jwks public.pem"
    })
public final class Verify implements Callable<Integer> {
  private final Session session;

  @Parameters(
      paramLabel = "FILE",
      description = "The card or definition. Use - for standard input.")
  Path file = Path.of("");

  @Option(
      names = "--jwks",
      paramLabel = "FILE",
      description =
          "The only keys to trust, as a JWK Set or PEM. Without it, a card must embed its key.")
  @Nullable Path jwks;

  @Option(
      names = "--signature",
      paramLabel = "JWS|FILE",
      description = "A definition's detached signature.")
  @Nullable String signature;

  record VerifiedDefinition(Verdict.Result result, String thumbprint) {}

  public Verify(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() {
    var document = session.files().read(file);
    if (signature == null) {
      return verifyCard(document);
    }
    if (jwks == null) {
      throw Failure.usage("Give the publisher's keys with --jwks.");
    }
    boolean inline = signature.matches("\\s*eyJ[\\w-]*\\.[\\w-]*\\.[\\w-]*\\s*");
    var jws = inline ? signature : session.files().text(Path.of(signature));
    var keys = KeyFiles.publicKeys(session, jwks);
    var thumbprint =
        Definitions.requireValid(DefinitionSignatures.verify(document, jws.strip(), keys));
    var output = session.output();
    output.answer(
        new VerifiedDefinition(Verdict.Result.VALID, thumbprint),
        () -> output.line("valid: The signature is by the key " + thumbprint + "."));
    return 0;
  }

  private int verifyCard(byte[] card) {
    try {
      JsonDocument.parse(card);
    } catch (NotJsonException e) {
      throw Failure.negative("not_json", file + " " + e.reason() + ".");
    }
    var verdict =
        jwks == null
            ? CardSignatures.verifyOffline(card)
            : CardSignatures.verifyWith(card, KeyFiles.publicKeys(session, jwks));
    if (Verdict.KEY_UNREACHABLE.equals(verdict.code())) {
      throw Failure.usage(
          "The card names a key set. Give it with --jwks, or run muster check URL.");
    }
    session.output().answer(verdict, () -> describe(verdict));
    return Failure.unless(verdict.signed());
  }

  private void describe(Verdict verdict) {
    var words = jwks == null ? VerdictText.explain(verdict) : KeyFiles.explain(verdict, jwks);
    session.output().line(Output.word(verdict.result()) + ": " + words);
    session
        .output()
        .table(
            new Table()
                .fact("  Code", verdict.code())
                .fact("  Key id", verdict.kid())
                .fact("  Thumbprint", verdict.thumbprint())
                .fact("  Form", verdict.form())
                .fact("  Unsigned", String.join(" ", verdict.unsignedPaths())));
  }
}
