package io.muster.a2a;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.JsonDocument;
import io.muster.cards.NotJsonException;

/**
 * One JSON-RPC 2.0 request.
 *
 * @param id a missing node for a notification
 * @param params an object, or a missing or null node
 */
public record RpcRequest(JsonNode id, String method, JsonNode params) {
  public static final int MAX_BYTES = 64 * 1024;

  /** Throws {@link RpcException} for anything else, a batch included. */
  public static RpcRequest parse(byte[] body) {
    var root = tree(body);
    var id = root.path("id");
    var params = root.path("params");
    if (!root.isObject()) {
      throw invalid("Send one JSON-RPC request, as an object. Batches are not taken.");
    }
    if (!"2.0".equals(root.path("jsonrpc").textValue()) || !root.path("method").isTextual()) {
      throw invalid("A request needs \"jsonrpc\": \"2.0\" and the name of a \"method\".");
    }
    if (id.isContainerNode() || id.isBoolean()) {
      throw invalid("The \"id\" must be a string or a number.");
    }
    if (params.isArray() || (params.isValueNode() && !params.isNull())) {
      throw invalid("The \"params\" must be an object.");
    }
    return new RpcRequest(id, root.path("method").asText(), params);
  }

  public boolean isNotification() {
    return id.isMissingNode();
  }

  private static JsonNode tree(byte[] body) {
    if (body.length > MAX_BYTES) {
      throw RpcException.refusal(413, "too_large", "A request may have 64 KiB at most.", 0);
    }
    try {
      return JsonDocument.parse(body).root();
    } catch (NotJsonException e) {
      throw new RpcException(RpcError.PARSE_ERROR, "The body " + e.reason() + ".");
    }
  }

  private static RpcException invalid(String detail) {
    return new RpcException(RpcError.INVALID_REQUEST, detail);
  }
}
