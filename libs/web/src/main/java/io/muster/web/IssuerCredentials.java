package io.muster.web;

import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.common.OidcRequestFilter;
import io.quarkus.oidc.runtime.OidcUtils;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.core.Vertx;
import jakarta.inject.Singleton;

/** Shows an issuer the token that it demands. The file is read each time, as the token rotates. */
@Unremovable
@Singleton
class IssuerCredentials implements OidcRequestFilter {
  private final Issuers issuers;
  private final Vertx vertx;

  IssuerCredentials(Issuers issuers, Vertx vertx) {
    this.issuers = issuers;
    this.vertx = vertx;
  }

  @Override
  public Uni<Void> filter(OidcRequestFilterContext call) {
    return issuers
        .further(call.contextProperties().getString(OidcUtils.TENANT_ID_ATTRIBUTE))
        .flatMap(IssuerSettings.Issuer::tokenFile)
        .map(file ->
            vertx
                .fileSystem()
                .readFile(file.toAbsolutePath().toString())
                .invoke(token -> call.request().bearerTokenAuthentication(token.toString().strip()))
                .replaceWithVoid())
        .orElseGet(Uni.createFrom()::voidItem);
  }
}
