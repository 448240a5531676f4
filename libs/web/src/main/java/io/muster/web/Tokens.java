package io.muster.web;

import io.quarkus.oidc.OIDCException;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.common.runtime.OidcEndpointAccessException;
import io.quarkus.runtime.util.ExceptionUtil;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.smallrye.mutiny.TimeoutException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.VertxException;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Checks a request's bearer token, on the routes that ask for it. */
public final class Tokens {
  private static final Logger LOG = Logger.getLogger(Tokens.class);
  private static final Duration ISSUER_TIMEOUT = Duration.ofSeconds(5);

  private Tokens() {}

  /**
   * Anonymous without a token. Fails with an {@link ApiException}: 401 for a token that does not
   * hold, and 503 when the issuer's keys cannot be had.
   */
  public static Uni<SecurityIdentity> identify(RoutingContext context) {
    // Left in place, this handler would answer first, with an empty 401.
    context.remove(QuarkusHttpUser.AUTH_FAILURE_HANDLER);
    return QuarkusHttpUser.getSecurityIdentity(context, null)
        .ifNoItem()
        .after(ISSUER_TIMEOUT)
        .fail()
        .onFailure()
        .transform(failure -> isTheIssuersFault(failure) ? unchecked(context, failure) : refused());
  }

  public static ApiException missing() {
    return ApiException.unauthorized("Send an OIDC token as 'Authorization: Bearer <token>'.");
  }

  static ApiException refused() {
    return ApiException.unauthorized(
        "The token was refused: it is malformed, expired, from another issuer or for another"
            + " audience, or it lacks a required claim.");
  }

  // A failure to fetch new keys comes wrapped in the same exception as a bad token.
  private static boolean isTheIssuersFault(Throwable failure) {
    var cause = failure instanceof AuthenticationFailedException ? failure.getCause() : failure;
    return cause instanceof OIDCException
        || cause instanceof OidcEndpointAccessException
        || cause instanceof IOException
        || cause instanceof VertxException
        || cause instanceof TimeoutException;
  }

  private static ApiException unchecked(RoutingContext context, Throwable failure) {
    var issuer =
        Optional.<OidcTenantConfig>ofNullable(context.get(OidcTenantConfig.class.getName()))
            .flatMap(OidcTenantConfig::authServerUrl);
    LOG.warnf(
        "Could not get the keys of the issuer %s: %s",
        issuer.orElse("of a token"), ExceptionUtil.getRootCause(failure));
    return ApiException.unavailable(
        "The token could not be checked, because its issuer does not answer. Try again shortly.");
  }
}
