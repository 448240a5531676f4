package io.muster.a2a;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import java.util.List;

/**
 * Writes an agent's card, unsigned. It has only A2A 1.0's fields and no empty value, since the
 * official SDKs leave all else out of what they sign: so a signature over the whole card holds for
 * them too. For the same reason 0.3 is a listed interface, and not a top-level {@code url}.
 */
public final class AgentCard {
  private final ObjectNode card = Json.MAPPER.createObjectNode();

  public AgentCard(String name, String description, String version, String endpointUrl) {
    card.put("name", name).put("description", description).put("version", version);
    for (var spoken : Version.values()) {
      card.withArrayProperty("supportedInterfaces")
          .addObject()
          .put("url", endpointUrl)
          .put("protocolBinding", "JSONRPC")
          .put("protocolVersion", spoken.number());
    }
    card.putObject("capabilities").put("streaming", false).put("pushNotifications", false);
    card.putArray("defaultInputModes").add("text/plain").add("application/json");
    card.putArray("defaultOutputModes").add("text/plain").add("application/json");
  }

  public AgentCard pushNotifications() {
    card.withObjectProperty("capabilities").put("pushNotifications", true);
    return this;
  }

  /** An extension that clients may ignore. */
  public AgentCard extension(String uri, String description) {
    card.withObjectProperty("capabilities")
        .withArrayProperty("extensions")
        .addObject()
        .put("uri", uri)
        .put("description", description);
    return this;
  }

  /** Defines a scheme, which the card or a skill can then require. */
  public AgentCard bearerScheme(String scheme, String description) {
    card.withObjectProperty("securitySchemes")
        .putObject(scheme)
        .putObject("httpAuthSecurityScheme")
        .put("scheme", "Bearer")
        .put("description", description);
    return this;
  }

  /** Requires a scheme for every call. Without a scope, the SDKs would not sign the requirement. */
  public AgentCard requiring(String scheme, String scope) {
    require(card, scheme, scope);
    return this;
  }

  public AgentCard skill(Skill skill) {
    add(skill);
    return this;
  }

  /** A skill that requires a scheme. */
  public AgentCard skill(Skill skill, String scheme, String scope) {
    require(add(skill), scheme, scope);
    return this;
  }

  public byte[] toBytes() {
    return Json.write(card);
  }

  private ObjectNode add(Skill skill) {
    var json = card.withArrayProperty("skills").addObject();
    json.put("id", skill.id()).put("name", skill.name());
    json.put("description", skill.description() + usage(skill.parameters()));
    skill.tags().forEach(tag -> json.withArrayProperty("tags").add(tag));
    skill.examples().forEach(example -> json.withArrayProperty("examples").add(example));
    return json;
  }

  // A2A has no field for a skill's arguments.
  private static String usage(List<Parameter> parameters) {
    return parameters.stream()
        .map(p ->
            "\n- %s (%s%s): %s"
                .formatted(
                    p.name(),
                    p.type().inWords(),
                    p.required() ? ", required" : "",
                    p.description()))
        .collect(joining());
  }

  private static void require(ObjectNode holder, String scheme, String scope) {
    holder
        .withArrayProperty("securityRequirements")
        .addObject()
        .putObject("schemes")
        .putObject(scheme)
        .putArray("list")
        .add(scope);
  }
}
