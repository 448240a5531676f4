package io.muster.search.assistants;

import io.muster.a2a.RpcReply;
import jakarta.ws.rs.core.Response;

/** Hands a JSON-RPC reply to Quarkus. */
final class RpcResponses {
  private RpcResponses() {}

  static Response of(RpcReply reply) {
    var response = Response.status(reply.status()).entity(reply.body());
    reply.headers().forEach(response::header);
    return response.build();
  }
}
