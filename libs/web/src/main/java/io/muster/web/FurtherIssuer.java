package io.muster.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.tls.BaseTlsConfiguration;
import io.quarkus.tls.TlsConfigurationRegistry;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.core.net.TrustOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** One of {@code muster.issuers}, and the quarkus-oidc tenant that checks its tokens. */
record FurtherIssuer(IssuerSettings.Issuer settings, OidcTenantConfig tenant) {
  static FurtherIssuer of(
      String name,
      IssuerSettings.Issuer settings,
      io.quarkus.oidc.runtime.OidcTenantConfig main,
      TlsConfigurationRegistry tls) {
    var key = "muster.issuers." + name;
    require(
        settings.url().matches("https?://\\S+"), key + ".url must be the issuer's https:// URL.");
    require(
        !settings.requiredClaims().isEmpty(),
        "Set at least one %s.required-claims.<claim>, or anyone who can get a token from %s could write to Muster."
            .formatted(key, settings.url()));
    requireReadable(key + ".trust-ca", settings.trustCa());
    requireReadable(key + ".token-file", settings.tokenFile());

    var id = "muster-issuer-" + name;
    var tenant =
        OidcTenantConfig.authServerUrl(settings.url())
            .tenantId(id)
            .connectionTimeout(main.connectionTimeout())
            .roles(main.roles())
            .token()
            .issuer(settings.url())
            .audience(settings.audience())
            .subjectRequired()
            .allowJwtIntrospection(false)
            .allowOpaqueTokenIntrospection(false)
            .forcedJwkRefreshInterval(main.token().forcedJwkRefreshInterval())
            .lifespanGrace(main.token().lifespanGrace().orElse(0))
            .end();
    if (settings.trustCa().isPresent()) {
      tls.register(id, trusting(settings.trustCa().get()));
      tenant.tlsConfigurationName(id);
    }
    return new FurtherIssuer(settings, tenant.build());
  }

  boolean isMeantBy(JsonNode claims) {
    return settings.url().equals(claims.path("iss").textValue())
        && RequiredClaims.holds(claims.path("aud"), settings.audience())
        && new RequiredClaims(settings.requiredClaims()).areMetBy(claims);
  }

  private static BaseTlsConfiguration trusting(Path authorities) {
    return new BaseTlsConfiguration() {
      @Override
      public TrustOptions getTrustStoreOptions() {
        return new PemTrustOptions().addCertPath(authorities.toAbsolutePath().toString());
      }
    };
  }

  private static void requireReadable(String key, Optional<Path> file) {
    file.ifPresent(path -> require(Files.isReadable(path), key + ": cannot read " + path + "."));
  }

  /** Quarkus prints this kind of exception as its message alone. */
  static void require(boolean condition, String remedy) {
    if (!condition) {
      throw new ConfigurationException(remedy);
    }
  }
}
