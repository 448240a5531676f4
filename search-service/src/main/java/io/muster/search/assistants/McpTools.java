package io.muster.search.assistants;

import static io.muster.a2a.DirectoryAgent.SKILLS;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.a2a.Answer;
import io.muster.a2a.Parameter;
import io.muster.a2a.RpcError;
import io.muster.a2a.RpcException;
import io.muster.a2a.Skill;
import io.muster.api.Json;
import io.muster.search.skills.DirectorySkills;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;

/** The directory agent's skills, as MCP tools. */
@Singleton
public class McpTools {
  private final DirectorySkills skills;

  McpTools(DirectorySkills skills) {
    this.skills = skills;
  }

  public static ArrayNode definitions() {
    return Json.MAPPER.createArrayNode().addAll(SKILLS.stream().map(McpTools::definition).toList());
  }

  /** A skill's failure is a result and not a protocol error, so that the model gets to read it. */
  CompletionStage<ObjectNode> call(JsonNode params, HttpServerRequest caller) {
    var name = params.path("name").asText();
    var skill =
        SKILLS.stream()
            .filter(known -> known.id().equals(name))
            .findFirst()
            .orElseThrow(() -> invalid("No tool has that name. tools/list gives their names."));
    if (params.hasNonNull("arguments") && !params.path("arguments").isObject()) {
      throw invalid("The \"arguments\" must be an object.");
    }
    return completedFuture(params.path("arguments"))
        .thenCompose(arguments -> skills.run(skill, skill.accept(arguments), caller))
        .thenApply(McpTools::succeeded)
        .exceptionally(failure -> failed(DirectorySkills.explain(failure)));
  }

  private static ObjectNode succeeded(Answer answer) {
    return saying(answer.text()).putPOJO("structuredContent", answer.data());
  }

  private static ObjectNode failed(RpcException failure) {
    long wait = failure.retryAfterSeconds();
    return saying(failure.detail() + (wait > 0 ? " Retry after " + wait + " s." : ""))
        .put("isError", true);
  }

  private static ObjectNode saying(String text) {
    var result = Json.MAPPER.createObjectNode();
    result.putArray("content").addObject().put("type", "text").put("text", text);
    return result;
  }

  private static ObjectNode definition(Skill skill) {
    var tool = Json.MAPPER.createObjectNode();
    tool.put("name", skill.id()).put("title", skill.name()).put("description", skill.description());
    tool.putObject("annotations").put("readOnlyHint", true).put("openWorldHint", true);
    var schema =
        tool.putObject("inputSchema").put("type", "object").put("additionalProperties", false);
    for (var parameter : skill.parameters()) {
      schema.withObjectProperty("properties").set(parameter.name(), schema(parameter));
      if (parameter.required()) {
        schema.withArrayProperty("required").add(parameter.name());
      }
    }
    return tool;
  }

  private static ObjectNode schema(Parameter parameter) {
    var schema = Json.MAPPER.createObjectNode().put("description", parameter.description());
    return switch (parameter.type()) {
      case TEXT -> schema.put("type", "string");
      case INTEGER -> schema.put("type", "integer");
      case BOOLEAN -> schema.put("type", "boolean");
      case TEXTS ->
          schema.put("type", "array").set("items", schema.objectNode().put("type", "string"));
    };
  }

  private static McpException invalid(String message) {
    return new McpException(200, RpcError.INVALID_PARAMS.code(), message);
  }
}
