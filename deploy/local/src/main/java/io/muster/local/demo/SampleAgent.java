package io.muster.local.demo;

import io.muster.api.Json;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.Publisher;
import io.muster.embedded.web.Site;
import io.muster.signatures.SigningKey;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * An AREG agent of demo/entries.json.
 *
 * @param yanks the reason for each version that is yanked
 */
record SampleAgent(
    UUID id,
    String host,
    String publisher,
    String name,
    String description,
    List<String> tags,
    List<String> capabilities,
    String conformanceLevel,
    boolean signed,
    List<String> versions,
    Map<String, String> yanks) {

  String path(String version) {
    return "/definitions/" + version + ".json";
  }

  byte[] definition(String version) {
    var definition = Json.MAPPER.createObjectNode();
    definition.put("sc_standard", "SC-006").put("sc_version", "2.1.0");
    definition
        .put("agent_id", id.toString())
        .putObject("agent")
        .put("name", name)
        .put("version", version)
        .put("description", description)
        .put("goal", description)
        .putPOJO("required_capabilities", capabilities);
    return Json.write(definition);
  }

  EntryDraft draft(String version, Site site, SigningKey key) {
    return new EntryDraft(
        "SC-013",
        "0.1.0",
        id,
        version,
        new Publisher(publisher, site.origin(), signed ? site.url(Site.KEYS_PATH) : null, null),
        site.url(path(version)),
        signed ? key.signDefinition(definition(version)) : null,
        tags,
        conformanceLevel,
        capabilities,
        null,
        "Apache-2.0");
  }
}
