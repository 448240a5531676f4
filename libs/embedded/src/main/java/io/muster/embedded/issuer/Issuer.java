package io.muster.embedded.issuer;

import io.muster.embedded.Loopback;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import java.util.Map;

/** An OIDC issuer that serves discovery and keys, and has no endpoint that hands out tokens. */
public final class Issuer {
  private final int port = Loopback.freePort();
  private final Map<String, String> documents;

  private Issuer(IssuerKey key) {
    documents =
        Map.of(
            "/.well-known/openid-configuration",
            """
            {"issuer": "%s", "jwks_uri": "%s/jwks.json", "response_types_supported": [],
             "subject_types_supported": ["public"], "id_token_signing_alg_values_supported": ["RS256"]}
            """
                .formatted(IssuerKey.ISSUER, url()),
            "/jwks.json",
            key.publicKeySet());
  }

  /** Serves until {@code vertx} closes. */
  public static Issuer start(Vertx vertx, IssuerKey key) {
    var issuer = new Issuer(key);
    var server = vertx.createHttpServer().requestHandler(issuer::answer);
    server.listen(issuer.port, Loopback.HOST).toCompletionStage().toCompletableFuture().join();
    return issuer;
  }

  public int port() {
    return port;
  }

  public String url() {
    return "http://" + Loopback.HOST + ":" + port;
  }

  /** The Quarkus settings that make a service accept this issuer's tokens. */
  public Map<String, String> settings() {
    return Map.of(
        "quarkus.oidc.auth-server-url", url(), "quarkus.oidc.token.issuer", IssuerKey.ISSUER);
  }

  private void answer(HttpServerRequest request) {
    var document = documents.get(request.path());
    if (document == null) {
      request.response().setStatusCode(404).end();
    } else {
      request.response().putHeader("Content-Type", "application/json").end(document);
    }
  }
}
