package io.muster.cli.entries;

import io.muster.api.areg.Entry;
import io.muster.cli.Session;
import io.muster.cli.signing.Definitions;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.LocalFiles;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import io.muster.client.AregClient;
import io.muster.client.RefusedException;
import io.muster.definitions.DefinitionReader;
import io.muster.signatures.DefinitionSignatures;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** AREG's consumer. It trusts the registry for the entry, and checks all else for itself. */
@Command(
    name = "resolve",
    header = "Fetch an agent's definition, and verify it.",
    description = {
      "%nWorks with any AREG server. Exits with 1, and writes nothing, if the version is yanked or",
      "the definition is changed or wrongly signed.%n"
    },
    footer = {
      "  muster resolve 0f8fad5b-d9cb-469f-a165-70867728950e",
      "  muster resolve 0f8fad5b-d9cb-469f-a165-70867728950e 1.2.0 --require-signature -o agent.json"
    })
public final class Resolve implements Runnable {
  /** How a server without Muster's integrity route may answer for it. */
  private static final Set<Integer> NO_SUCH_ROUTE = Set.of(400, 401, 403, 404, 405, 501);

  private final Session session;

  @Parameters(index = "0", paramLabel = "AGENT_ID", description = "The agent's UUID.")
  UUID agentId = new UUID(0, 0);

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "VERSION",
      description = "Default: the highest that is not yanked.")
  @Nullable String version;

  @Option(names = "--require-signature", description = "Refuse an unsigned entry.")
  boolean requireSignature;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Save the very bytes that were verified. Use - for standard output.")
  @Nullable Path out;

  /** {@code unchanged} is true when a signature or the registry's digest shows it. */
  record Resolved(
      Entry entry, String digest, boolean signed, @Nullable String thumbprint, boolean unchanged) {}

  public Resolve(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var registry = session.anonymousClient().areg();
    var entry = liveEntry(registry);
    if (entry.signature() == null && requireSignature) {
      throw Failure.negative("unsigned", "Version " + entry.agentVersion() + " is not signed.");
    }
    var site = new PublisherSite(session.web());
    var document = site.definition(entry.aaifUrl());
    var definition = DefinitionReader.read(document);
    var published = publishedDigest(registry, entry);
    if (published.filter(digest -> !digest.equals(definition.digest())).isPresent()) {
      throw Failure.negative(
          "definition_changed",
          "The definition at " + entry.aaifUrl() + " has changed since it was published.");
    }
    var mismatches = definition.mismatches(agentId, entry.agentVersion(), null);
    if (!mismatches.isEmpty()) {
      throw Failure.negative("definition_mismatch", String.join(" ", mismatches));
    }
    var thumbprint = signer(entry, document, site);
    boolean signed = thumbprint != null;
    var resolved =
        new Resolved(
            entry, definition.digest(), signed, thumbprint, signed || published.isPresent());
    if (out != null && LocalFiles.isStandardStream(out)) {
      session.output().document(document);
      return;
    }
    if (out != null) {
      session.files().write(out, document);
    }
    session.output().answer(resolved, () -> describe(resolved, definition.name()));
  }

  private Entry liveEntry(AregClient registry) {
    Entry entry;
    try {
      entry = version == null ? registry.resolve(agentId) : registry.resolve(agentId, version);
    } catch (RefusedException e) {
      throw e.status() == 410 ? yanked(e.yankReason().orElse(null)) : e;
    }
    if (entry.yanked()) {
      throw yanked(entry.yankReason());
    }
    if (!agentId.equals(entry.agentId())
        || (version != null && !version.equals(entry.agentVersion()))) {
      throw Failure.negative("wrong_entry", "The server answered with another agent or version.");
    }
    return entry;
  }

  private static Optional<String> publishedDigest(AregClient registry, Entry entry) {
    try {
      return Optional.ofNullable(registry.integrity(entry.registryId()).digest());
    } catch (RefusedException e) {
      if (NO_SUCH_ROUTE.contains(e.status())) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private static @Nullable String signer(Entry entry, byte[] document, PublisherSite site) {
    var signature = entry.signature();
    if (signature == null) {
      return null;
    }
    var keyUrl = entry.publisher().publicKeyUrl();
    if (keyUrl == null) {
      throw Failure.negative("key_unreachable", "The entry is signed, but has no public_key_url.");
    }
    return Definitions.requireValid(
        DefinitionSignatures.verify(document, signature, site.keys(keyUrl)));
  }

  private void describe(Resolved resolved, String name) {
    var entry = resolved.entry();
    var unsigned =
        resolved.unchanged()
            ? "None. The definition matches the registry's digest from publication."
            : "None, and this server keeps no digest: nothing shows that the definition is unchanged.";
    session
        .output()
        .table(
            new Table()
                .fact("Name", name)
                .fact("Agent", entry.agentId() + " " + entry.agentVersion())
                .fact(
                    "Entry", entry.registryId() + ", published " + Output.time(entry.publishedAt()))
                .fact(
                    "Publisher",
                    "Claims to be " + entry.publisher().name() + ", " + entry.publisher().url())
                .fact("Definition", entry.aaifUrl())
                .fact("Digest", resolved.digest())
                .fact(
                    "Signature",
                    resolved.signed()
                        ? "Valid, by a key at " + entry.publisher().publicKeyUrl()
                        : unsigned)
                .fact("Saved to", out == null ? null : out.toString()));
  }

  private static Failure yanked(@Nullable String reason) {
    return Failure.negative(
        "yanked", "This version is yanked: " + Objects.toString(reason, "no reason given"));
  }
}
