package io.muster.cli.net;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.muster.cli.terminal.Failure;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/** Fetches from servers that cannot be trusted to be small, quick or honest about redirects. */
public final class Web implements AutoCloseable {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
  private static final int MAX_REDIRECTS = 5;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

  private final HttpClient http;
  private final boolean allowHttp;

  public Web(List<byte[]> trustedPems, boolean allowHttp) {
    var builder =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIME_LIMIT);
    if (!trustedPems.isEmpty()) {
      builder.sslContext(Trust.including(trustedPems));
    }
    this.http = builder.build();
    this.allowHttp = allowHttp;
  }

  /** An absolute http(s) URL without user-info. Unlike a card's, it may name an IP address. */
  public static Optional<URI> parse(String text) {
    try {
      return Optional.of(new URI(text))
          .filter(url -> url.getHost() != null && url.getUserInfo() == null)
          .filter(url -> url.getPort() <= 65_535)
          .filter(url -> "https".equalsIgnoreCase(url.getScheme()) || isPlain(url));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  public static String origin(URI url) {
    boolean usual = url.getPort() < 0 || url.getPort() == (isPlain(url) ? 80 : 443);
    return (url.getScheme() + "://" + url.getHost() + (usual ? "" : ":" + url.getPort()))
        .toLowerCase(Locale.ROOT);
  }

  /** It follows no redirect, so a token goes only where it was sent. */
  public HttpClient http() {
    return http;
  }

  /** The JVM would otherwise wait a third of a second for the client's thread before it exits. */
  @Override
  public void close() {
    http.shutdownNow();
  }

  public void requireSecure(URI url) {
    if (isPlain(url) && !allowHttp && !LOOPBACK.matcher(url.getHost()).matches()) {
      throw Failure.negative(
          "plain_http",
          origin(url)
              + " is plain HTTP, which anyone on the way can read and change. Use HTTPS,"
              + " or pass --allow-http.");
    }
  }

  /** Follows redirects, to any origin or only within the first, all within one time limit. */
  public HttpResponse<byte[]> get(String url, int maxBytes, boolean anyOrigin)
      throws FetchException {
    long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
    var first = web(url);
    var next = first;
    for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
      var response = send(HttpRequest.newBuilder(next).build(), maxBytes, deadline);
      var location = response.headers().firstValue("Location");
      if (response.statusCode() / 100 != 3 || location.isEmpty()) {
        return response;
      }
      try {
        next = web(next.resolve(location.get()).toString());
      } catch (IllegalArgumentException e) {
        throw new FetchException("redirects to something that is not a URL");
      }
      if (!anyOrigin && !origin(next).equals(origin(first))) {
        throw new FetchException("redirects to another origin");
      }
    }
    throw new FetchException("redirects more than " + MAX_REDIRECTS + " times");
  }

  public HttpResponse<byte[]> postForm(String url, String form, int maxBytes)
      throws FetchException {
    var request =
        HttpRequest.newBuilder(web(url))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .header("Accept", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(form));
    return send(request.build(), maxBytes, System.nanoTime() + TIME_LIMIT.toNanos());
  }

  private HttpResponse<byte[]> send(HttpRequest request, int maxBytes, long deadline)
      throws FetchException {
    requireSecure(request.uri());
    var exchange =
        http.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofByteArray(), maxBytes));
    try {
      return exchange.get(deadline - System.nanoTime(), NANOSECONDS);
    } catch (ExecutionException e) {
      throw new FetchException(
          switch (e.getCause()) {
            case SSLException _ -> "has a certificate that is not trusted (see --trust-ca)";
            case ConnectException _ -> "cannot be reached";
            case null, default ->
                "broke off, or is over " + maxBytes / 1024 + " KiB (" + e.getMessage() + ")";
          });
    } catch (TimeoutException e) {
      throw new FetchException("took over " + TIME_LIMIT.toSeconds() + " seconds");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new FetchException("was interrupted");
    } finally {
      exchange.cancel(true);
    }
  }

  private static URI web(String url) throws FetchException {
    return parse(url).orElseThrow(() -> new FetchException("does not lead to an http(s) URL"));
  }

  private static boolean isPlain(URI url) {
    return "http".equalsIgnoreCase(url.getScheme());
  }
}
