package io.muster.cli.entries;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.Publisher;
import io.muster.cards.JsonDocument;
import io.muster.cli.Session;
import io.muster.cli.net.Web;
import io.muster.cli.signing.Definitions;
import io.muster.cli.signing.KeyFiles;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.Ids;
import io.muster.cli.terminal.Output;
import io.muster.definitions.Definition;
import io.muster.definitions.DefinitionReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "publish",
    header = "Publish a version of an agent, from the URL of its definition.",
    description = {
      "%nFetches the definition, fills in the entry from it and signs it. A version cannot be",
      "changed or published twice. Needs muster login or MUSTER_TOKEN.%n"
    },
    footer = {
      "  muster publish https://agents.example.com/billing/1.2.0.json --publisher 'Billing team'",
      "  muster publish https://agents.example.com/billing/1.2.0.json --dry-run",
      "  muster publish https://example.com/a.yaml --unsigned --agent-id UUID --agent-version 1.0.0"
    })
public final class Publish implements Runnable {
  private final Session session;

  @Parameters(paramLabel = "URL", description = "Where the definition is served, and will stay.")
  String definitionUrl = "";

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description = "The private key. Default: " + KeyFiles.DEFAULT_PRIVATE + ".")
  @Nullable Path keyFile;

  @Option(
      names = "--key-url",
      paramLabel = "URL",
      description = "The public keys. Default: /.well-known/jwks.json on the definition's origin.")
  @Nullable String keyUrl;

  @Option(names = "--unsigned", description = "Publish without a signature.")
  boolean unsigned;

  @Option(
      names = "--publisher",
      paramLabel = "NAME",
      description = "Default: the definition's host.")
  @Nullable String publisherName;

  @Option(
      names = "--publisher-url",
      paramLabel = "URL",
      description = "Default: the definition's origin.")
  @Nullable String publisherUrl;

  @Option(
      names = "--contact",
      paramLabel = "TEXT",
      description = "Where to report abuse and vulnerabilities.")
  @Nullable String contact;

  @Option(
      names = "--tag",
      paramLabel = "TAG",
      description = "Repeatable. Default: the definition's tags.")
  List<String> tags = new ArrayList<>();

  @Option(
      names = "--license",
      paramLabel = "SPDX",
      description = "Default: the definition's licence.")
  @Nullable String license;

  @Option(
      names = "--conformance-level",
      paramLabel = "LEVEL",
      description = "The AAIF level claimed, such as Core.")
  @Nullable String conformanceLevel;

  @Option(
      names = "--acpm-profile-url",
      paramLabel = "URL",
      description = "The agent's capability profile.")
  @Nullable String acpmProfileUrl;

  @Option(
      names = "--agent-id",
      paramLabel = "UUID",
      description = "For a definition that has none.")
  @Nullable UUID agentId;

  @Option(
      names = "--agent-version",
      paramLabel = "VERSION",
      description = "For a definition that has none.")
  @Nullable String agentVersion;

  @Option(names = "--dry-run", description = "Print the entry, and publish nothing.")
  boolean dryRun;

  public Publish(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    if (unsigned && (keyFile != null || keyUrl != null)) {
      throw Failure.usage("--unsigned does not go with --key or --key-url.");
    }
    var draft =
        draft(
            Web.parse(definitionUrl)
                .orElseThrow(() ->
                    Failure.usage(
                        "An entry points to its definition, so serve it and give its https:// URL.")));
    if (dryRun) {
      new Output(session.environment(), true).answer(draft, () -> {});
      return;
    }
    var receipt = session.client().areg().publish(draft);
    var output = session.output();
    output.answer(
        receipt,
        () -> {
          output.line(
              "Published %s %s, %s, as entry %s."
                  .formatted(
                      draft.agentId(),
                      draft.agentVersion(),
                      unsigned ? "unsigned" : "signed",
                      receipt.registryId()));
          output.line(
              "Resolve it with: muster resolve " + draft.agentId() + " " + draft.agentVersion());
        });
  }

  private EntryDraft draft(URI url) {
    var key =
        unsigned
            ? null
            : KeyFiles.privateKey(
                session, Objects.requireNonNullElse(keyFile, Path.of(KeyFiles.DEFAULT_PRIVATE)));
    var document = new PublisherSite(session.web()).definition(definitionUrl);
    var definition = DefinitionReader.read(document);
    var id = agentId == null ? declaredId(definition) : agentId;
    var version = agentVersion == null ? definition.version() : agentVersion;
    if (version == null) {
      throw Failure.usage("The definition has no version. Add one, or give --agent-version.");
    }
    var mismatches = definition.mismatches(id, version, null);
    if (!mismatches.isEmpty()) {
      throw Failure.negative("definition_mismatch", String.join(" ", mismatches));
    }
    var json =
        JsonDocument.tryParse(document).map(JsonDocument::root).orElse(MissingNode.getInstance());
    var origin = Web.origin(url);
    return new EntryDraft(
        "SC-013",
        "0.1.0",
        id,
        version,
        new Publisher(
            Objects.requireNonNullElse(publisherName, url.getHost()),
            Objects.requireNonNullElse(publisherUrl, origin),
            unsigned ? null : Objects.requireNonNullElse(keyUrl, origin + "/.well-known/jwks.json"),
            contact),
        definitionUrl,
        key == null ? null : Definitions.sign(document, "the definition", key),
        (tags.isEmpty() ? declaredTags(json) : tags).stream().distinct().toList(),
        conformanceLevel,
        definition.requiredCapabilities(),
        acpmProfileUrl,
        license == null ? json.at("/provenance/license").textValue() : license);
  }

  private static UUID declaredId(Definition definition) {
    return Ids.parse(definition.agentId())
        .orElseThrow(() ->
            Failure.usage(
                "The definition has no UUID as its agent_id. Add one, or give --agent-id."));
  }

  private static List<String> declaredTags(JsonNode definition) {
    return definition
        .path("tags")
        .valueStream()
        .filter(JsonNode::isTextual)
        .map(JsonNode::textValue)
        .toList();
  }
}
