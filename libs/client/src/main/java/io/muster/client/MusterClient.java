package io.muster.client;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.AuthInfo;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.Map;

/**
 * A blocking client for Muster's public API. Calls throw {@link RefusedException} for an error
 * answer and {@link UnreachableException} for none. It is immutable, and cheap to derive from.
 */
public final class MusterClient {

  private final Transport transport;

  /** The HTTP client should not follow redirects, or a token could go to another host. */
  public MusterClient(HttpClient http, URI server) {
    this(new Transport(http, server, Map.of()));
  }

  private MusterClient(Transport transport) {
    this.transport = transport;
  }

  public MusterClient withToken(String token) {
    return new MusterClient(transport.with("Authorization", "Bearer " + token));
  }

  /** Passes on a caller's IP address, so that limits fall on them and not on this process. */
  public MusterClient onBehalfOf(String address) {
    return new MusterClient(transport.with("X-Forwarded-For", address));
  }

  public AregClient areg() {
    return new AregClient(transport);
  }

  public DirectoryClient directory() {
    return new DirectoryClient(transport);
  }

  public ClaimsClient claims() {
    return new ClaimsClient(transport);
  }

  public AdminClient admin() {
    return new AdminClient(transport);
  }

  public AuthInfo auth() {
    return transport.get("/v1/auth", AuthInfo.class);
  }

  /** One service's own OpenAPI document. The gateway does not route this. */
  public JsonNode openApi() {
    return transport.get("/q/openapi?format=json", JsonNode.class);
  }
}
