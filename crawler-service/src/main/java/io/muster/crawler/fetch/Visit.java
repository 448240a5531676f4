package io.muster.crawler.fetch;

import static io.muster.cards.ProblemCode.DNS_FAILED;
import static io.muster.cards.ProblemCode.TIMEOUT;
import static io.muster.cards.ProblemCode.TOO_MANY_REDIRECTS;

import io.muster.cards.InvalidUrlException;
import io.muster.cards.Problem;
import io.muster.cards.WebUrl;
import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.muster.crawler.dns.NameResolver;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.guard.AddressGuard;
import io.muster.crawler.guard.Destination;
import io.muster.crawler.http.Response;
import io.muster.events.Reach;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpVersion;
import java.net.InetAddress;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The fetches of one check, made one after another on one thread. Every hop of each goes through
 * the guard, and connects to an address that the guard saw.
 */
public final class Visit implements AutoCloseable {

  private static final int MAX_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  private final Lane lane;
  private final CrawlerConfig config;
  private final Clock clock;
  private final NameResolver resolver;
  private final AddressGuard guard;
  private final Line line;
  private final Map<String, List<InetAddress>> resolved = new HashMap<>();

  Visit(
      Lane lane,
      CrawlerConfig config,
      Clock clock,
      NameResolver resolver,
      AddressGuard guard,
      Line line) {
    this.lane = lane;
    this.config = config;
    this.clock = clock;
    this.resolver = resolver;
    this.guard = guard;
    this.line = line;
  }

  public Lane lane() {
    return lane;
  }

  /** Follows redirects to an answer of any status. */
  public Document get(Fetch fetch) throws FetchFailure {
    var time = new Allowance(config.fetchTimeout());
    var hop = locate(fetch.url(), fetch.reach(), time);
    for (var redirects = 0; ; redirects++) {
      // The gate may wait for other checks, which may in turn be waiting for this slot.
      line.releaseUnlessAt(hop);
      var from = hop.url();
      fetch.gate().admit(hop);
      var response = exchange(hop, fetch, () -> request(from, fetch), time);
      var next = redirectTarget(hop.url(), response);
      if (next == null || !(fetch.leavesOrigin() || next.sameOrigin(hop.url()))) {
        return document(hop, fetch, response, next != null);
      }
      if (redirects == MAX_REDIRECTS) {
        throw new FetchFailure(
            TOO_MANY_REDIRECTS,
            "%s redirects more than %d times. Serve it directly, or with fewer redirects."
                .formatted(fetch.url(), MAX_REDIRECTS));
      }
      hop = locate(next, hop.reach(), time);
    }
  }

  /** One request with these headers, a POST if it has a body. A redirect is the answer. */
  public Document send(Fetch fetch, Map<String, String> headers, byte @Nullable [] json)
      throws FetchFailure {
    var time = new Allowance(config.fetchTimeout());
    var hop = locate(fetch.url(), fetch.reach(), time);
    return document(
        hop, fetch, exchange(hop, fetch, () -> carried(fetch, headers, json), time), false);
  }

  private HttpRequest carried(Fetch fetch, Map<String, String> headers, byte @Nullable [] json) {
    var request = request(fetch.url(), fetch);
    request.headers().set("User-Agent", config.courierUserAgent());
    headers.forEach(request.headers()::set);
    if (json != null) {
      request.setMethod(HttpMethod.POST).content().writeBytes(json);
      request.headers().set("Content-Type", "application/json").set("Content-Length", json.length);
    }
    return request;
  }

  /** Waits until a request to the destination can set out at once. */
  public void awaitTurnAt(Destination hop) {
    line.reserve(hop);
  }

  private Destination locate(WebUrl url, Reach reach, Allowance time) throws FetchFailure {
    guard.screen(url, reach);
    var addresses = resolved.get(url.host());
    if (addresses == null) {
      try {
        addresses = time.await(resolver.resolve(url.host()));
      } catch (ExecutionException | TimeoutException e) {
        throw new FetchFailure(
            DNS_FAILED, "DNS gave no address for " + url.host() + ". Check its A or AAAA record.");
      }
      resolved.put(url.host(), addresses);
    }
    return guard.admit(url, addresses, reach);
  }

  private Response exchange(
      Destination hop, Fetch fetch, Supplier<HttpRequest> request, Allowance time)
      throws FetchFailure {
    try {
      return line.exchange(hop, request, Body.encodedLimit(fetch.maxBytes()), time);
    } catch (ExecutionException e) {
      throw NetworkFailures.explain(e, hop.url());
    } catch (TimeoutException e) {
      throw new FetchFailure(
          TIMEOUT,
          "%s did not arrive within %d ms, redirects included. Serve it faster."
              .formatted(fetch.url(), config.fetchTimeout().toMillis()));
    }
  }

  private FullHttpRequest request(WebUrl url, Fetch fetch) {
    var request =
        new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, url.pathAndQuery());
    request
        .headers()
        .set("Host", url.hasDefaultPort() ? url.host() : url.host() + ":" + url.port())
        .set("User-Agent", config.userAgent())
        .set("Accept", "application/json, */*;q=0.5")
        .set("Accept-Encoding", "gzip")
        .set("A2A-Version", "1.0");
    var validators = fetch.validators();
    if (validators != null && validators.url().equals(url.toString())) {
      validators.addTo(request.headers());
    }
    return request;
  }

  private static @Nullable WebUrl redirectTarget(WebUrl from, Response response)
      throws FetchFailure {
    var location = response.headers().get(HttpHeaderNames.LOCATION);
    if (location == null || !REDIRECTS.contains(response.status())) {
      return null;
    }
    try {
      return from.resolve(location);
    } catch (InvalidUrlException e) {
      var cause = e.problem();
      var message =
          from
              + " redirects to a URL that cannot be fetched. Redirect to an https URL with a DNS"
              + " name and no user-info.";
      throw new FetchFailure(new Problem(cause.code(), cause.severity(), message, ""), null);
    }
  }

  private Document document(Destination hop, Fetch fetch, Response response, boolean leftOrigin)
      throws FetchFailure {
    return new Document(
        hop.url(),
        hop.reach(),
        response.status(),
        Body.of(response, fetch.maxBytes(), hop.url()),
        leftOrigin,
        Validators.from(hop.url().toString(), response.headers()),
        RetryAfter.parse(response.headers().get(HttpHeaderNames.RETRY_AFTER), clock.instant()));
  }

  /** Gives its connection back. A further fetch takes one anew. */
  public void hangUp() {
    line.release();
  }

  @Override
  public void close() {
    hangUp();
  }
}
