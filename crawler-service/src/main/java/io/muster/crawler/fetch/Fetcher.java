package io.muster.crawler.fetch;

import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.muster.crawler.dns.NameResolver;
import io.muster.crawler.guard.AddressGuard;
import io.muster.crawler.http.Connector;
import io.muster.crawler.pool.ConnectionPool;
import jakarta.inject.Singleton;
import java.time.Clock;

/** The only way to the outside web. */
@Singleton
public final class Fetcher {

  private final CrawlerConfig config;
  private final Clock clock;
  private final NameResolver resolver;
  private final AddressGuard guard;
  private final ConnectionPool pool;
  private final Connector connector;

  Fetcher(
      CrawlerConfig config,
      Clock clock,
      NameResolver resolver,
      AddressGuard guard,
      ConnectionPool pool,
      Connector connector) {
    this.config = config;
    this.clock = clock;
    this.resolver = resolver;
    this.guard = guard;
    this.pool = pool;
    this.connector = connector;
  }

  public Visit begin(Lane lane) {
    return new Visit(lane, config, clock, resolver, guard, new Line(pool, connector, lane));
  }
}
