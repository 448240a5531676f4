package io.muster.cli.signing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.cards.JsonDocument;
import io.muster.cards.JsonLayout;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.LocalFiles;
import io.muster.cli.terminal.Table;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "keygen",
    header = "Make a signing key, and the public key set to serve.",
    footer = {
      "  muster keygen",
      "  muster keygen --alg EdDSA --key ~/keys/agent.jwk --jwks site/.well-known/jwks.json"
    })
public final class Keygen implements Runnable {
  private final Session session;

  @Option(
      names = "--alg",
      paramLabel = "ALG",
      description = "ES256 (the default), EdDSA, or for definitions only RS256.")
  Algorithm algorithm = Algorithm.ES256;

  @Option(
      names = {"--key", "--out"},
      paramLabel = "FILE",
      description =
          "Where to write the private key, with mode 600. Default: "
              + KeyFiles.DEFAULT_PRIVATE
              + ".")
  Path keyFile = Path.of(KeyFiles.DEFAULT_PRIVATE);

  @Option(
      names = "--jwks",
      paramLabel = "FILE",
      description = "Where to write the public key set. Default: jwks.json.")
  Path jwksFile = Path.of("jwks.json");

  @Option(names = "--force", description = "Replace those files if they exist.")
  boolean force;

  record Generated(String kid, String alg, String key, String jwks) {}

  public Keygen(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var files = session.files();
    if (files.areSame(keyFile, jwksFile)) {
      throw Failure.usage("The private key and the public key set need a file each.");
    }
    for (var file : List.of(keyFile, jwksFile)) {
      if (LocalFiles.isStandardStream(file)) {
        throw Failure.usage("Keys are written to files, not to standard output.");
      }
      if (files.exists(file) && !force) {
        throw Failure.negative(
            "file_exists", file + " exists. Name another file, or replace it with --force.");
      }
    }
    var key = SigningKey.generate(algorithm);
    files.writePrivate(keyFile, indented(key.privateJwk()));
    files.write(jwksFile, indented(key.publicJwks()));
    var output = session.output();
    output.answer(
        new Generated(key.kid(), algorithm.joseName(), keyFile.toString(), jwksFile.toString()),
        () ->
            output.table(
                new Table()
                    .fact("Key id", key.kid() + " (" + algorithm.joseName() + ")")
                    .fact("Private key", keyFile + ": keep it secret, and out of version control")
                    .fact("Public keys", jwksFile + ": serve it at /.well-known/jwks.json")));
  }

  private static byte[] indented(String json) {
    return JsonLayout.indented(JsonDocument.parse(json.getBytes(UTF_8)).root()).getBytes(UTF_8);
  }
}
