package io.muster.web;

import io.muster.a2a.RpcException;
import io.muster.a2a.RpcReply;
import io.muster.a2a.Version;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Joins a JSON-RPC endpoint to Quarkus. */
public final class Rpc {

  private static final Logger LOG = Logger.getLogger(Rpc.class);

  private Rpc() {}

  /** The version of A2A that a request asks for. */
  public static @Nullable String a2aVersion(HttpServerRequest request) {
    var header = request.getHeader(Version.HEADER);
    return header == null ? request.getParam(Version.HEADER) : header;
  }

  public static Response response(RpcReply reply) {
    var response = Response.status(reply.status()).entity(reply.body());
    reply.headers().forEach(response::header);
    return response.build();
  }

  /** A refusal keeps its code. Any other failure is logged, and shows nothing of the inside. */
  public static RpcException explain(Throwable failure) {
    if (failure instanceof ApiException refusal) {
      return RpcException.refusal(
          refusal.status(), refusal.code(), refusal.detail(), refusal.retryAfterSeconds());
    }
    LOG.error("A skill failed", failure);
    return RpcException.refusal(
        500, "internal_error", "Muster failed. The cause is in its log.", 0);
  }
}
