package io.muster.registry.push;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.a2a.Version;
import io.muster.api.Json;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What makes a subscription an A2A push configuration: its deliveries are updates of a task that
 * never ends.
 *
 * @param token the client's own, which goes back with each push
 */
public record A2aTarget(Version version, UUID taskId, @Nullable String token) {

  Map<String, String> headers() {
    return token == null ? Map.of() : Map.of("X-A2A-Notification-Token", token);
  }

  /** The task, with a delivery as its artifact, as a push carries it. */
  JsonNode carrying(Object delivery) {
    var task =
        Json.MAPPER
            .createObjectNode()
            .put("id", taskId.toString())
            .put("contextId", taskId.toString());
    var status = task.putObject("status");
    var part =
        task.putArray("artifacts")
            .addObject()
            .put("artifactId", "changes")
            .putArray("parts")
            .addObject()
            .putPOJO("data", delivery);
    if (version == Version.V0_3) {
      status.put("state", "working");
      part.put("kind", "data");
      return task.put("kind", "task");
    }
    status.put("state", "TASK_STATE_WORKING");
    return Json.MAPPER.createObjectNode().set("task", task);
  }
}
