package io.muster.system.harness;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.embedded.web.Site;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import java.util.UUID;

/** A publisher's agent on the fake web. Its site serves its key set from the start. */
public record TestAgent(String name, Site site, UUID id, SigningKey key) {
  public TestAgent {
    site.serve(Site.KEYS_PATH, key.publicJwks());
  }

  public TestAgent(String name, Site site) {
    this(name, site, UUID.randomUUID(), SigningKey.generate(Algorithm.ES256));
  }

  /** Replaces the key set that the site serves. */
  public TestAgent withKey(SigningKey other) {
    return new TestAgent(name, site, id, other);
  }

  public String keyUrl() {
    return site.url(Site.KEYS_PATH);
  }

  public String cardUrl() {
    return site.cardUrl();
  }

  /** A complete A2A 1.0 card, with streaming and one skill, to change and then serve. */
  public ObjectNode card() {
    var card = Json.MAPPER.createObjectNode();
    card.put("name", name).put("description", "Answers questions about " + name + ".");
    card.put("version", "1.0.0");
    card.putArray("supportedInterfaces")
        .addObject()
        .put("url", site.url("/a2a"))
        .put("protocolBinding", "JSONRPC")
        .put("protocolVersion", "1.0");
    card.putObject("capabilities").put("streaming", true);
    card.putArray("defaultInputModes").add("text/plain");
    card.putArray("defaultOutputModes").add("text/plain");
    card.putArray("skills")
        .addObject()
        .put("id", "answer")
        .put("name", "Answer")
        .put("description", "Answers one question.")
        .putArray("tags")
        .add(name);
    return card;
  }

  /** Returns the card's URL. */
  public String serve(ObjectNode card) {
    return site.serveCard(Json.write(card)).cardUrl();
  }

  /** Returns the card's URL. */
  public String serveSigned(ObjectNode card) {
    return site.serveCard(key.signCard(Json.write(card), keyUrl())).cardUrl();
  }

  /** An AAIF definition, to change and then pass to {@link #version(String, byte[])}. */
  public ObjectNode definition(String version) {
    var definition = Json.MAPPER.createObjectNode();
    definition.put("sc_standard", "SC-006").put("sc_version", "2.1.0");
    definition.put("agent_id", id.toString());
    definition
        .putObject("agent")
        .put("name", name)
        .put("version", version)
        .put("description", "Answers questions about " + name + ".")
        .put("goal", "Give correct answers.");
    return definition;
  }

  public String definitionPath(String version) {
    return "/agents/" + id + "/" + version + ".json";
  }

  /** Serves this version's definition, and returns a signed entry for it. */
  public Draft version(String version) {
    return version(version, Json.write(definition(version)));
  }

  public Draft version(String version, byte[] definition) {
    site.serve(definitionPath(version), definition);
    var entry = Json.MAPPER.createObjectNode();
    entry.put("sc_standard", "SC-013").put("sc_version", "0.1.0");
    entry.put("agent_id", id.toString()).put("agent_version", version);
    entry
        .putObject("publisher")
        .put("name", name + " team")
        .put("url", site.origin())
        .put("public_key_url", keyUrl());
    entry.put("aaif_url", site.url(definitionPath(version)));
    entry.put("signature", key.signDefinition(definition));
    return new Draft(entry);
  }
}
