package io.muster.registry.keys;

import io.muster.registry.PublicUrl;
import io.muster.registry.http.Replies;
import io.muster.signatures.SigningKey;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;

/** One of Muster's own cards, signed again only when the key changes, so that its ETag holds. */
public final class OwnCard {

  private final byte[] unsigned;
  private final OwnKey key;
  private final String jku;
  private String kid = "";
  private byte[] signed = {};

  public OwnCard(byte[] unsigned, OwnKey key, PublicUrl url) {
    this.unsigned = unsigned;
    this.key = key;
    this.jku = url.base() + KeysResource.PATH;
  }

  public Uni<Response> serve(HttpServerRequest request) {
    return key.current().map(current -> Replies.cacheable(request, signedWith(current)));
  }

  private synchronized byte[] signedWith(SigningKey current) {
    if (!current.kid().equals(kid)) {
      signed = current.signCard(unsigned, jku);
      kid = current.kid();
    }
    return signed;
  }
}
