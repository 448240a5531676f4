package io.muster.crawler.http;

import io.muster.cards.WebUrl;
import io.muster.crawler.CrawlerConfig;
import io.muster.crawler.Lane;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.proxy.HttpProxyHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.resolver.NoopAddressResolverGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Opens connections to addresses that the guard has checked. It never resolves a host's name. */
@Startup
@Singleton
@SuppressWarnings("FutureReturnValueIgnored")
public final class Connector {

  // Apart, so that a call does not wait at each step for the handshakes of a crawl.
  private final EventLoopGroup crawlLoops = loops("fetch");
  private final EventLoopGroup callLoops = loops("fetch-call");
  private final SslContext tls;
  private final @Nullable URI proxy;

  Connector(CrawlerConfig config) {
    tls = ClientTls.trusting(config.trustCa().orElse(List.of()));
    proxy = config.proxy().orElse(null);
    if (proxy != null && (!"http".equals(proxy.getScheme()) || proxy.getPort() < 0)) {
      throw new IllegalArgumentException("muster.crawler.proxy must look like http://host:port");
    }
  }

  private static EventLoopGroup loops(String name) {
    return new NioEventLoopGroup(
        Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
        new DefaultThreadFactory(name));
  }

  /** Completes once the connection can carry a request. Cancelling closes it. */
  public CompletableFuture<Connection> connect(WebUrl url, InetAddress address, Lane lane) {
    var ready = new CompletableFuture<Connection>();
    var tunnel = proxy == null ? null : tunnelThrough(proxy);
    var dialled =
        new Bootstrap()
            .group(lane == Lane.CALL ? callLoops : crawlLoops)
            .channel(NioSocketChannel.class)
            .resolver(NoopAddressResolverGroup.INSTANCE)
            .option(ChannelOption.TCP_NODELAY, true)
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    prepare(channel, url, tunnel, ready);
                  }
                })
            // Without its name, the address is what a proxy is asked to CONNECT to.
            .connect(
                new InetSocketAddress(InetAddress.ofLiteral(address.getHostAddress()), url.port()));
    dialled.addListener(done -> {
      if (!done.isSuccess()) {
        ready.completeExceptionally(done.cause());
      }
    });
    ready.whenComplete((_, failure) -> {
      if (failure != null && dialled.channel().isRegistered()) {
        dialled.channel().close();
      }
    });
    return ready;
  }

  private void prepare(
      Channel channel,
      WebUrl url,
      @Nullable HttpProxyHandler tunnel,
      CompletableFuture<Connection> ready) {
    if (tunnel != null) {
      channel.pipeline().addLast(tunnel);
    }
    if (url.isHttps()) {
      channel.pipeline().addLast(tls.newHandler(channel.alloc(), url.host(), url.port()));
    }
    channel.pipeline().addLast(new Opening(url.isHttps(), ready));
  }

  private static HttpProxyHandler tunnelThrough(URI proxy) {
    var address = new InetSocketAddress(proxy.getHost(), proxy.getPort());
    if (proxy.getUserInfo() == null) {
      return new HttpProxyHandler(address);
    }
    var login = proxy.getUserInfo().split(":", 2);
    return new HttpProxyHandler(address, login[0], login.length > 1 ? login[1] : "");
  }

  /**
   * Returns once each I/O thread of the crawl has got through the work before it. A caller that
   * paces itself by this cannot make hosts time out for want of our own CPU.
   */
  public void awaitBacklog() throws InterruptedException {
    for (var loop : crawlLoops) {
      loop.submit(() -> {}).await();
    }
  }

  @PreDestroy
  void close() {
    for (var loops : List.of(crawlLoops, callLoops)) {
      loops.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
  }
}
