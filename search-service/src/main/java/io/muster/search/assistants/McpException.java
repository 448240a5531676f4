package io.muster.search.assistants;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.a2a.RpcException;
import io.muster.a2a.RpcReply;
import io.muster.api.Json;

/** A protocol error. MCP has codes and HTTP statuses of its own for these, unlike A2A's. */
final class McpException extends RuntimeException {
  private final int status;
  private final ObjectNode error;

  McpException(int status, int code, String message) {
    super(message, null, false, false);
    this.status = status;
    this.error = Json.MAPPER.createObjectNode().put("code", code).put("message", message);
  }

  /** For a body that is no JSON-RPC request. */
  static McpException of(RpcException unreadable) {
    return new McpException(
        Math.max(400, unreadable.status()), unreadable.error().code(), unreadable.detail());
  }

  McpException with(JsonNode data) {
    error.set("data", data);
    return this;
  }

  RpcReply replyTo(JsonNode id) {
    return RpcReply.error(status, id, error);
  }
}
