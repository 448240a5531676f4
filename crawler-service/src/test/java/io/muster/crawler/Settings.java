package io.muster.crawler;

import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.configuration.InetSocketAddressConverter;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;

/** The crawler's settings, for tests that need no running service. */
public final class Settings {

  private Settings() {}

  public static CrawlerConfig with(Map<String, String> changes) {
    return new SmallRyeConfigBuilder()
        .withConverter(Duration.class, 200, new DurationConverter())
        .withConverter(InetSocketAddress.class, 200, new InetSocketAddressConverter())
        .withDefaultValues(changes)
        .withMapping(CrawlerConfig.class)
        .build()
        .getConfigMapping(CrawlerConfig.class);
  }
}
