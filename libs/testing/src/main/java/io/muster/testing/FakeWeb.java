package io.muster.testing;

import io.muster.embedded.Loopback;
import io.muster.embedded.web.LocalWeb;
import io.muster.embedded.web.Site;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** The outside web as tests see it: real HTTPS on loopback, under reserved names. */
public final class FakeWeb extends LocalWeb {
  private final AtomicInteger sites = new AtomicInteger();

  public FakeWeb() {
    super(Scratch.folder("web"), Loopback.freePort());
  }

  /** The one that lasts as long as the JVM. */
  public static FakeWeb shared() {
    return Shared.WEB;
  }

  /** A new site on a host of its own, such as {@code billing-7.example}. */
  public Site site(String name) {
    return host(name + "-" + sites.incrementAndGet() + ".example");
  }

  /** The settings that let a crawler reach these sites, and look up no other name. */
  public Map<String, String> settings() {
    return Map.of(
        "muster.network.allowed",
        Loopback.HOST + "/32",
        "muster.crawler.hosts-file",
        hostsFile().toString(),
        "muster.crawler.trust-ca",
        caFile().toString(),
        "muster.crawler.system-dns",
        "false");
  }

  private static final class Shared {
    static final FakeWeb WEB = Scratch.closeAtExit(new FakeWeb());
  }
}
