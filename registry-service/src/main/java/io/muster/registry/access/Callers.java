package io.muster.registry.access;

import io.muster.events.Reach;
import io.muster.registry.RegistrySettings;
import io.muster.web.ApiException;
import io.muster.web.Issuers;
import io.muster.web.Tokens;
import io.quarkus.security.identity.SecurityIdentity;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.jwt.JsonWebToken;

/** Finds out who makes the current request. Each method blocks while the token is checked. */
@Singleton
public class Callers {

  private final RoutingContext request;
  private final Issuers issuers;
  private final String adminRole;
  private final boolean networksAreAllowed;
  private final Optional<String> networksRole;
  private final RateLimit writes;
  // Tokens expire by the wall clock, whatever clock the service runs on.
  private final RecentTokens recent = new RecentTokens(InstantSource.system());

  Callers(
      RoutingContext request,
      Issuers issuers,
      RegistrySettings settings,
      @ConfigProperty(name = "muster.network.allowed") Optional<List<String>> allowedNetworks) {
    this.request = request;
    this.issuers = issuers;
    this.adminRole = settings.adminRole();
    this.networksAreAllowed = allowedNetworks.isPresent();
    this.networksRole = settings.allowedNetworksRole();
    this.writes = new RateLimit(settings.writesPerMinute(), "writes");
  }

  /** Empty without a token. A token that does not hold is a 401 all the same. */
  public Optional<Caller> optional() {
    return recent.callerOf(request.request().getHeader(HttpHeaders.AUTHORIZATION)).or(this::check);
  }

  public Caller required() {
    return optional().orElseThrow(Tokens::missing);
  }

  /** The caller of a write, which counts against their rate. */
  public Caller writer() {
    var caller = required();
    if (!caller.admin()) {
      writes.spend(caller.asOwner());
    }
    return caller;
  }

  public Caller admin() {
    var caller = required();
    if (!caller.admin()) {
      throw ApiException.forbidden("This needs the admin role.");
    }
    return caller;
  }

  private Optional<Caller> check() {
    var identity = Tokens.identify(request).await().indefinitely();
    if (identity.isAnonymous()) {
      return Optional.empty();
    }
    var token = identity.getPrincipal(JsonWebToken.class);
    var caller = caller(identity, token);
    recent.remember(token, caller);
    return Optional.of(caller);
  }

  private Caller caller(SecurityIdentity identity, JsonWebToken token) {
    var mayReachInward =
        networksAreAllowed
            && issuers.grantAllowedNetworksTo(identity)
            && networksRole.map(identity::hasRole).orElse(true);
    return new Caller(
        token.getIssuer(),
        token.getSubject(),
        List.copyOf(token.getGroups()),
        issuers.grantAdminTo(identity) && identity.hasRole(adminRole),
        mayReachInward ? Reach.ALLOWED_NETWORKS : Reach.PUBLIC);
  }
}
