package io.muster.web;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;

/** Checks a request's bearer token, on the routes that ask for it. */
public final class Tokens {

  private Tokens() {}

  /** Anonymous without a token; fails with a 401 for a token that does not hold. */
  public static Uni<SecurityIdentity> identify(RoutingContext context) {
    // Left in place, this handler would answer first, with an empty 401.
    context.remove(QuarkusHttpUser.AUTH_FAILURE_HANDLER);
    return QuarkusHttpUser.getSecurityIdentity(context, null)
        .onFailure(AuthenticationFailedException.class)
        .transform(_ -> refused());
  }

  public static ApiException missing() {
    return ApiException.unauthorized("Send an OIDC token as 'Authorization: Bearer <token>'.");
  }

  static ApiException refused() {
    return ApiException.unauthorized(
        "The token was refused: it is malformed, expired, or from another issuer or for another"
            + " audience.");
  }
}
