package io.muster.api;

/**
 * Where a client gets a token, from {@code GET /v1/auth}.
 *
 * @param issuer the OIDC issuer, whose discovery document gives its endpoints
 * @param clientId the public client for the device flow
 */
public record AuthInfo(String issuer, String clientId, String audience) {}
