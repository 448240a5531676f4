package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.muster.api.Json;
import java.util.HashMap;
import java.util.Map;

/** The HTTP response to a JSON-RPC request. */
public record RpcReply(int status, Map<String, String> headers, byte[] body) {
  private static final Map<String, String> JSON =
      Map.of("Content-Type", "application/json", "Cache-Control", "no-store");

  public static RpcReply result(JsonNode id, JsonNode result) {
    return new RpcReply(200, JSON, envelope(id, "result", result));
  }

  /** For a request whose id could not be read. */
  public static RpcReply error(RpcException failure) {
    return error(NullNode.getInstance(), failure);
  }

  public static RpcReply error(JsonNode id, RpcException failure) {
    var headers = new HashMap<>(JSON);
    if (failure.retryAfterSeconds() > 0) {
      headers.put("Retry-After", Long.toString(failure.retryAfterSeconds()));
    }
    if (failure.status() == 401) {
      headers.put("WWW-Authenticate", "Bearer");
    }
    return new RpcReply(failure.status(), headers, envelope(id, "error", failure.toJson()));
  }

  /** For a protocol whose error objects are not A2A's. */
  public static RpcReply error(int status, JsonNode id, JsonNode error) {
    return new RpcReply(status, JSON, envelope(id, "error", error));
  }

  private static byte[] envelope(JsonNode id, String member, JsonNode value) {
    var envelope = Json.MAPPER.createObjectNode().put("jsonrpc", "2.0");
    envelope.set("id", id);
    return Json.write(envelope.set(member, value));
  }
}
