package io.muster.web;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithParentName;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The issuers that are accepted beside the main one, {@code quarkus.oidc.auth-server-url}. */
@ConfigMapping(prefix = "muster.issuers")
public interface IssuerSettings {
  /** By a name of the operator's choice. */
  @WithParentName
  Map<String, Issuer> byName();

  /** One further issuer, such as a CI system or the cluster. */
  interface Issuer {
    /** Exactly the {@code iss} of its tokens. Its discovery document is fetched from there. */
    String url();

    /** The audience that its tokens must have. */
    @WithDefault("muster")
    String audience();

    /**
     * The claims that its tokens must have: at least one. A key is a claim's name, or a JSON
     * Pointer to a nested claim. A value may list alternatives, with commas between them.
     */
    Map<String, String> requiredClaims();

    /** Whether the admin role counts in its tokens. */
    @WithDefault("false")
    boolean grantsAdmin();

    /** Whether its tokens can aim a fetch at an allowed network, as the main issuer's can. */
    @WithDefault("false")
    boolean grantsAllowedNetworks();

    /** A PEM file of the authorities to trust for this issuer, instead of the JVM's. */
    Optional<Path> trustCa();

    /** A file with the bearer token that the issuer demands for its keys, as Kubernetes does. */
    Optional<Path> tokenFile();
  }
}
