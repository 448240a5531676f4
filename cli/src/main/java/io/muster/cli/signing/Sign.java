package io.muster.cli.signing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.cards.CardReader;
import io.muster.cards.CardReading;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.Problem;
import io.muster.cards.WebUrl;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.LocalFiles;
import io.muster.definitions.Definition;
import io.muster.definitions.DefinitionReader;
import io.muster.signatures.CardSignatures;
import io.muster.signatures.NotCanonicalizableException;
import io.muster.signatures.PublicKeys;
import io.muster.signatures.SigningKey;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sign",
    header = "Sign a card, or an agent definition.",
    description = {
      "%nA card is rewritten with one signature, in place of any that it had. Sign it again after",
      "every change. A definition is left alone, and its detached JWS is printed.%n"
    },
    footer = {
      "  muster sign agent-card.json --jku https://agent.example.com/.well-known/jwks.json",
      "  muster sign card.json --embed-key --out site/.well-known/agent-card.json",
      "  muster sign agent.json --definition --out agent.jws"
    })
public final class Sign implements Runnable {
  private final Session session;

  @Parameters(
      paramLabel = "FILE",
      description = "The card or definition. Use - for standard input.")
  Path file = Path.of("");

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description = "The private key. Default: " + KeyFiles.DEFAULT_PRIVATE + ".")
  Path keyFile = Path.of(KeyFiles.DEFAULT_PRIVATE);

  @Option(
      names = "--jku",
      paramLabel = "URL",
      description = "Where the card's own origin serves the public key set.")
  @Nullable String jku;

  @Option(
      names = "--embed-key",
      description = "Put the public key in the card. That shows it is whole, not who signed it.")
  boolean embed;

  @Option(
      names = "--definition",
      description = "Sign a definition. AAIF is recognised without this.")
  boolean definition;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write here instead. Use - for standard output.")
  @Nullable Path out;

  record SignedCard(String file, String kid, boolean sdkCompatible) {}

  record SignedDefinition(String signature, String kid) {}

  public Sign(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    if (out != null && session.files().areSame(out, keyFile)) {
      throw Failure.usage("--out names the private key, which would be lost.");
    }
    var document = session.files().readPast(file, Definition.MAX_BYTES);
    if (definition || DefinitionReader.read(document).format() == Definition.Format.AAIF) {
      signDefinition(document);
    } else {
      signCard(document);
    }
  }

  private void signCard(byte[] card) {
    requireListable(card, "Cannot sign " + file + ".");
    if (embed == (jku != null)) {
      throw Failure.usage(
          "Give one of --jku https://YOUR-HOST/.well-known/jwks.json and --embed-key for a card,"
              + " or --definition for a definition.");
    }
    var key = KeyFiles.privateKey(session, keyFile);
    var signed = withSignature(card, key);
    requireListable(signed, "The signature does not fit in " + file + ".");
    if (!CardSignatures.verifyWith(signed, PublicKeys.read(key.publicJwks().getBytes(UTF_8)))
        .signed()) {
      throw Failure.usage(
          "The private and public parts of " + keyFile + " do not belong together.");
    }
    var output = session.output();
    var target = Objects.requireNonNullElse(out, file);
    boolean sdksAgree = CardSignatures.sdksAgreeOn(signed);
    if (LocalFiles.isStandardStream(target)) {
      output.document(signed);
    } else {
      session.files().write(target, signed);
      output.answer(
          new SignedCard(target.toString(), key.kid(), sdksAgree),
          () -> output.line("Signed " + target + " with key " + key.kid() + "."));
    }
    if (!sdksAgree) {
      output.note(
          "Note: the JavaScript and Python A2A SDKs drop empty values and members outside A2A 1.0"
              + " before they verify. This card has some, so they will reject its signature.");
    }
  }

  private byte[] withSignature(byte[] card, SigningKey key) {
    if (!key.algorithm().signsCards()) {
      throw Failure.usage("Cards take ES256 or EdDSA, and " + keyFile + " is an RSA key.");
    }
    try {
      return jku == null
          ? key.signCardWithEmbeddedKey(card)
          : key.signCard(card, WebUrl.parse(jku.strip()).toString());
    } catch (InvalidUrlException e) {
      throw Failure.usage("--jku: " + e.getMessage());
    } catch (NotCanonicalizableException e) {
      throw Failure.negative("not_canonicalizable", "Cannot sign " + file + ". " + e.getMessage());
    }
  }

  private void signDefinition(byte[] document) {
    if (embed || jku != null) {
      throw Failure.usage(
          "--jku and --embed-key are for cards. An entry names its definition's key.");
    }
    if (out != null && session.files().areSame(out, file)) {
      throw Failure.usage("--out names the definition, which the signature would replace.");
    }
    var key = KeyFiles.privateKey(session, keyFile);
    var signature = Definitions.sign(document, file.toString(), key);
    var output = session.output();
    var target = Objects.requireNonNullElse(out, Path.of("-"));
    boolean printed = LocalFiles.isStandardStream(target);
    if (!printed) {
      session.files().write(target, (signature + "\n").getBytes(UTF_8));
    }
    output.answer(
        new SignedDefinition(signature, key.kid()),
        () -> output.line(printed ? signature : "Wrote the signature to " + target + "."));
  }

  private static void requireListable(byte[] card, String context) {
    if (CardReader.read(card) instanceof CardReading.Refused(var problems)) {
      throw Failure.negative(
          problems.getFirst().code(),
          problems.stream()
              .filter(problem -> problem.severity() == Problem.Severity.ERROR)
              .map(error -> (error.path().isEmpty() ? "" : error.path() + ": ") + error.message())
              .collect(Collectors.joining(" ", context + " ", "")));
    }
  }
}
