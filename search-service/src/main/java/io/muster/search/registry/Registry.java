package io.muster.search.registry;

import io.muster.client.MusterClient;
import io.muster.search.SearchSettings;
import io.muster.web.ApiException;
import io.muster.web.ClientAddresses;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.regex.Pattern;

/** The registry's public API, for what the index does not hold. Its calls block. */
@Singleton
public class Registry {
  // RFC 6750 section 2.1.
  private static final Pattern BEARER =
      Pattern.compile("(?i)(?:Bearer +)?([A-Z0-9._~+/-]{1,16384}=*)");

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .connectTimeout(Duration.ofSeconds(3))
          .build();
  private final MusterClient client;
  private final ClientAddresses addresses;

  Registry(SearchSettings settings, ClientAddresses addresses) {
    this.client = new MusterClient(http, settings.registryUrl());
    this.addresses = addresses;
  }

  public MusterClient asThisService() {
    return client;
  }

  /** With the caller's address and token, so that limits and rights are theirs. */
  public MusterClient asCaller(HttpServerRequest request) {
    var anonymous = client.onBehalfOf(addresses.of(request));
    var header = request.getHeader(HttpHeaders.AUTHORIZATION);
    var bearer = BEARER.matcher(header == null ? "" : header);
    return bearer.matches() ? anonymous.withToken(bearer.group(1)) : anonymous;
  }

  /** The same, but a token that the caller typed, unless blank, replaces the header's. */
  public MusterClient asCaller(HttpServerRequest request, String typedToken) {
    if (typedToken.isBlank()) {
      return asCaller(request);
    }
    var bearer = BEARER.matcher(typedToken.strip());
    if (!bearer.matches()) {
      throw ApiException.badRequest("invalid_token", "That is not a token. Paste it on one line.");
    }
    return asCaller(request).withToken(bearer.group(1));
  }

  @PreDestroy
  void close() {
    http.shutdownNow();
  }
}
