package io.muster.search.assistants;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.a2a.RpcError;
import io.muster.a2a.RpcRequest;
import io.muster.api.Json;
import io.vertx.core.MultiMap;
import java.util.List;

/** The two families of MCP's versions, as its page on versioning names them. */
enum McpEra {
  /** Each request names its version, in its headers and in its body. */
  MODERN,
  /** The client agrees on a version with {@code initialize}. */
  LEGACY;

  static final String META = "io.modelcontextprotocol/";
  static final List<String> VERSIONS =
      List.of("2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

  private static final List<String> LEGACY_VERSIONS = VERSIONS.subList(1, VERSIONS.size());
  private static final String VERSION_HEADER = "MCP-Protocol-Version";
  private static final int HEADER_MISMATCH = -32020;
  private static final int UNSUPPORTED_VERSION = -32022;

  /** Throws {@link McpException} unless the request keeps its version's rules. */
  static McpEra of(RpcRequest request, MultiMap headers) {
    var version = headers.get(VERSION_HEADER);
    var meta = request.params().path("_meta");
    var versionInBody = meta.path(META + "protocolVersion").textValue();
    if (versionInBody != null) {
      mirrored(headers, VERSION_HEADER, versionInBody);
    }
    if (version == null
        || LEGACY_VERSIONS.contains(version)
        || request.method().equals("initialize")) {
      return LEGACY;
    }
    if (!VERSIONS.contains(version)) {
      var data =
          Json.MAPPER.createObjectNode().putPOJO("supported", VERSIONS).put("requested", version);
      throw new McpException(400, UNSUPPORTED_VERSION, "That version of MCP is not spoken here.")
          .with(data);
    }
    if (versionInBody == null || !meta.path(META + "clientCapabilities").isObject()) {
      throw new McpException(
          400,
          RpcError.INVALID_PARAMS.code(),
          "The params' _meta needs "
              + META
              + "protocolVersion and "
              + META
              + "clientCapabilities.");
    }
    mirrored(headers, "Mcp-Method", request.method());
    if (request.method().equals("tools/call")) {
      mirrored(headers, "Mcp-Name", request.params().path("name").asText());
    }
    return MODERN;
  }

  /** The version to answer a handshake with. */
  static String negotiate(String asked) {
    return LEGACY_VERSIONS.contains(asked) ? asked : LEGACY_VERSIONS.getFirst();
  }

  ObjectNode complete(ObjectNode result) {
    return this == MODERN ? result.put("resultType", "complete") : result;
  }

  private static void mirrored(MultiMap headers, String name, String inBody) {
    if (!inBody.equals(headers.get(name))) {
      throw new McpException(
          400, HEADER_MISMATCH, "The header " + name + " must say what the body says.");
    }
  }
}
