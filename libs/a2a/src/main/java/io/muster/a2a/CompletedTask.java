package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;

/** A finished task whose one artifact holds a skill's answer. */
record CompletedTask(UUID id, String contextId, Instant at, Skill skill, Answer answer) {
  /** The result of sending a message: wrapped in 1.0, and bare but tagged in 0.3. */
  JsonNode toJson(Version version) {
    var task = Json.MAPPER.createObjectNode().put("id", id.toString()).put("contextId", contextId);
    var status =
        task.putObject("status").put("timestamp", at.truncatedTo(ChronoUnit.MILLIS).toString());
    var parts =
        task.putArray("artifacts")
            .addObject()
            .put("artifactId", "answer")
            .put("name", skill.id())
            .putArray("parts");
    var text = parts.addObject().put("text", answer.text());
    var data = parts.addObject().putPOJO("data", answer.data());
    return switch (version) {
      case V1_0 -> {
        status.put("state", "TASK_STATE_COMPLETED");
        text.put("mediaType", "text/plain");
        data.put("mediaType", "application/json");
        yield Json.MAPPER.createObjectNode().set("task", task);
      }
      case V0_3 -> {
        status.put("state", "completed");
        text.put("kind", "text");
        data.put("kind", "data");
        yield task.put("kind", "task");
      }
    };
  }
}
