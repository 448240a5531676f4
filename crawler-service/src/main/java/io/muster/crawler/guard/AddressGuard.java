package io.muster.crawler.guard;

import static io.muster.cards.ProblemCode.ADDRESS_BLOCKED;
import static io.muster.cards.ProblemCode.URL_INVALID;

import io.muster.cards.WebUrl;
import io.muster.crawler.NetworkConfig;
import io.muster.crawler.failure.FetchFailure;
import io.muster.events.Reach;
import io.smallrye.common.net.CidrAddress;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;

/** Decides where a fetch may connect. It does no I/O. */
@Singleton
public final class AddressGuard {

  private final List<CidrAddress> allowed;
  private final boolean plainHttp;

  @Inject
  AddressGuard(NetworkConfig network) {
    this(network.allowed().orElse(List.of()), network.plainHttp());
  }

  AddressGuard(List<CidrAddress> allowed, boolean plainHttp) {
    this.allowed = allowed;
    this.plainHttp = plainHttp;
  }

  /** Refuses a URL that no DNS answer could make acceptable, so that it is not even looked up. */
  public void screen(WebUrl url, Reach reach) throws FetchFailure {
    requireUsualPort(url, reach == Reach.ALLOWED_NETWORKS && !allowed.isEmpty());
  }

  /** Passes a URL only if every address of its host may be reached. */
  public Destination admit(WebUrl url, List<InetAddress> addresses, Reach reach)
      throws FetchFailure {
    var granted = reach == Reach.ALLOWED_NETWORKS ? allowed : List.<CidrAddress>of();
    var outside = addresses.stream().filter(a -> !PublicAddresses.within(granted, a)).toList();
    if (!outside.stream().allMatch(PublicAddresses::include)) {
      throw new FetchFailure(
          ADDRESS_BLOCKED,
          url.host()
              + " resolves to an address that is not public. Serve it from a public address, or"
              + " ask the operator to allow your network and call with a token. A redirect from a"
              + " public address never leads to an allowed network.");
    }
    requireUsualPort(url, outside.isEmpty());
    return new Destination(url, addresses, outside.isEmpty() ? reach : Reach.PUBLIC);
  }

  private void requireUsualPort(WebUrl url, boolean onAllowedNetwork) throws FetchFailure {
    if (!url.isHttps() && !(onAllowedNetwork && plainHttp)) {
      throw new FetchFailure(URL_INVALID, url.origin() + " is plain HTTP. Use an https URL.");
    }
    if (!url.hasDefaultPort() && !onAllowedNetwork) {
      throw new FetchFailure(
          URL_INVALID, url.origin() + " names a port. Serve it on the default port, 443.");
    }
  }
}
