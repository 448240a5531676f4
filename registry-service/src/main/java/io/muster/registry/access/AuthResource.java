package io.muster.registry.access;

import io.muster.api.AuthInfo;
import io.muster.registry.RegistrySettings;
import io.muster.web.Issuers;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Tells clients where to log in. */
@Path("/v1/auth")
@Tag(name = "Authentication")
public class AuthResource {

  private final AuthInfo info;

  AuthResource(
      RegistrySettings settings,
      Issuers issuers,
      @ConfigProperty(name = "quarkus.oidc.token.audience") List<String> audiences) {
    var issuer = settings.loginIssuer().orElse(issuers.mainUrl());
    this.info = new AuthInfo(issuer, settings.loginClientId(), audiences.getFirst());
  }

  @GET
  @NonBlocking
  @Operation(summary = "Find where to get a token")
  public AuthInfo auth() {
    return info;
  }
}
