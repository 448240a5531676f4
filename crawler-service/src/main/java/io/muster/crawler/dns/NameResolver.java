package io.muster.crawler.dns;

import io.muster.crawler.CrawlerConfig;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.resolver.dns.DnsNameResolver;
import io.netty.resolver.dns.DnsNameResolverBuilder;
import io.netty.resolver.dns.SequentialDnsServerAddressStreamProvider;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.ImmediateEventExecutor;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds a host's addresses: in the hosts file, then in DNS. The JDK's resolver holds a thread for
 * each lookup and has no time limit, so a few silent name servers would stop the crawl.
 */
@Startup
@Singleton
public final class NameResolver {

  private static final int LONGEST_CACHE_SECONDS = 60;
  private static final int QUERY_TIMEOUT_MILLIS = 2_000;

  private final EventLoopGroup loop = new NioEventLoopGroup(1, new DefaultThreadFactory("dns"));
  private final @Nullable HostsFile hostsFile;
  private final @Nullable DnsNameResolver dns;

  NameResolver(CrawlerConfig config) {
    hostsFile = config.hostsFile().map(HostsFile::new).orElse(null);
    var builder =
        new DnsNameResolverBuilder(loop.next())
            .datagramChannelType(NioDatagramChannel.class)
            .socketChannelType(NioSocketChannel.class)
            .ttl(0, LONGEST_CACHE_SECONDS)
            .queryTimeoutMillis(QUERY_TIMEOUT_MILLIS)
            // The guard must see both the A and the AAAA records.
            .completeOncePreferredResolved(false);
    config
        .dnsServers()
        .map(SequentialDnsServerAddressStreamProvider::new)
        .ifPresent(builder::nameServerProvider);
    dns = config.systemDns() ? builder.build() : null;
  }

  /** Gives at least one address, or fails. */
  public Future<List<InetAddress>> resolve(String host) {
    var listed = hostsFile == null ? List.<InetAddress>of() : hostsFile.addressesOf(host);
    if (!listed.isEmpty()) {
      return ImmediateEventExecutor.INSTANCE.newSucceededFuture(listed);
    }
    return dns == null
        ? ImmediateEventExecutor.INSTANCE.newFailedFuture(new UnknownHostException(host))
        : dns.resolveAll(host);
  }

  @PreDestroy
  void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }
}
