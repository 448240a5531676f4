package io.muster.crawler;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The crawler's settings. */
@ConfigMapping(prefix = "muster.crawler")
public interface CrawlerConfig {

  /** The User-Agent header of pushes and proofs, which a site may want to tell from the crawl. */
  @WithDefault("MusterCourier/1.0 (+${muster.public-url}/bot)")
  String courierUserAgent();

  /** The User-Agent header of every other request. */
  @WithDefault("MusterBot/1.0 (+${muster.public-url}/bot)")
  String userAgent();

  /** The name that the crawler looks for in robots.txt. */
  @WithDefault("MusterBot")
  String robotsToken();

  /** A file in the format of /etc/hosts, consulted before DNS and read again when it changes. */
  Optional<Path> hostsFile();

  /** Whether a name that is not in the hosts file is looked up in DNS. */
  @WithDefault("true")
  boolean systemDns();

  /** Name servers to ask in place of the system's, as address:port. */
  Optional<List<InetSocketAddress>> dnsServers();

  /** PEM files of certificate authorities to trust besides the JDK's. */
  Optional<List<Path>> trustCa();

  /** An egress proxy, as http://[user:password@]host:port. */
  Optional<URI> proxy();

  /** The time for one document: DNS, connections, redirects and bodies together. */
  @WithDefault("5s")
  Duration fetchTimeout();

  /** The most scheduled and submitted checks that a replica runs at once. */
  @WithDefault("1024")
  int maxChecks();

  /** The most waiting calls that a replica serves at once. It drops any more. */
  @WithDefault("256")
  int maxCalls();

  /** The most connections that a replica keeps open to one address. */
  @WithDefault("64")
  int connectionsPerAddress();

  /** How many of an address's connections only waiting calls may use. */
  @WithDefault("8")
  int connectionsKeptForCalls();

  Budget budget();

  Robots robots();

  Schedule schedule();

  /** How often one host may be checked, by all replicas together. */
  interface Budget {

    /** The most checks of a host in any window. */
    @WithDefault("30")
    int checks();

    /** The length of the window. */
    @WithDefault("60s")
    Duration window();
  }

  /** How long the result of reading robots.txt is kept. */
  interface Robots {

    /** After it was read, or found to be missing. */
    @WithDefault("1d")
    Duration keepRules();

    /** After it could not be read. */
    @WithDefault("5m")
    Duration keepFailure();
  }

  /** When a card is checked again. */
  interface Schedule {

    /** Between checks of a healthy card, give or take a tenth. Also the first backoff. */
    @WithDefault("1d")
    Duration interval();

    /** The longest backoff, and the time between checks of a card that is gone. */
    @WithDefault("7d")
    Duration longestInterval();

    /** How long a card may go without a success before it counts as gone. */
    @WithDefault("30d")
    Duration goneAfter();

    /** How long a card that is gone is still tried. */
    @WithDefault("90d")
    Duration tryGoneFor();

    /**
     * How soon a dead replica's checks are taken over. Renewed every 3 seconds, so keep it above
     * 10.
     */
    @WithDefault("15s")
    Duration lease();
  }
}
