package io.muster.crawler.dns;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.Settings;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.dns.DatagramDnsQuery;
import io.netty.handler.codec.dns.DatagramDnsQueryDecoder;
import io.netty.handler.codec.dns.DatagramDnsResponse;
import io.netty.handler.codec.dns.DatagramDnsResponseEncoder;
import io.netty.handler.codec.dns.DefaultDnsRawRecord;
import io.netty.handler.codec.dns.DnsRecord;
import io.netty.handler.codec.dns.DnsRecordType;
import io.netty.handler.codec.dns.DnsResponseCode;
import io.netty.handler.codec.dns.DnsSection;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asks a name server of its own, on loopback. */
class NameResolverTest {

  private static final InetAddress V4 = InetAddress.ofLiteral("127.0.0.7");
  private static final InetAddress V6 = InetAddress.ofLiteral("::1");

  @TempDir Path folder;

  private final EventLoopGroup loop = new NioEventLoopGroup(1);
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private NameResolver resolver;

  @AfterEach
  void stop() {
    resolver.close();
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  @Test
  void givesTheAddressesOfBothFamilies() throws Exception {
    start(true);

    assertThat(resolver.resolve("dual.example").get()).containsExactlyInAnyOrder(V4, V6);
    assertThat(resolver.resolve("none.example").await().cause())
        .isInstanceOf(UnknownHostException.class);
  }

  @Test
  void theHostsFileComesFirst() throws Exception {
    start(true);

    assertThat(resolver.resolve("listed.example").get()).containsExactly(V4);
    assertThat(asked).isEmpty();
  }

  @Test
  void withoutSystemDnsNoNameServerIsAsked() throws Exception {
    start(false);

    assertThat(resolver.resolve("dual.example").await().isSuccess()).isFalse();
    assertThat(asked).isEmpty();
  }

  private void start(boolean systemDns) throws IOException {
    var server =
        new Bootstrap()
            .group(loop)
            .channel(NioDatagramChannel.class)
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    channel
                        .pipeline()
                        .addLast(
                            new DatagramDnsQueryDecoder(),
                            new DatagramDnsResponseEncoder(),
                            new Zone());
                  }
                })
            .bind("127.0.0.1", 0)
            .syncUninterruptibly();
    var port = ((InetSocketAddress) server.channel().localAddress()).getPort();
    var hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.7 listed.example\n");
    resolver =
        new NameResolver(
            Settings.with(
                Map.of(
                    "muster.crawler.dns-servers", "127.0.0.1:" + port,
                    "muster.crawler.hosts-file", hosts.toString(),
                    "muster.crawler.system-dns", Boolean.toString(systemDns))));
  }

  private final class Zone extends SimpleChannelInboundHandler<DatagramDnsQuery> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramDnsQuery query) {
      DnsRecord question = query.recordAt(DnsSection.QUESTION);
      asked.add(question.name());
      var response = new DatagramDnsResponse(null, query.sender(), query.id());
      response.addRecord(DnsSection.QUESTION, question);
      if (question.name().equals("dual.example.")) {
        var address = question.type().equals(DnsRecordType.A) ? V4 : V6;
        var data = Unpooled.wrappedBuffer(address.getAddress());
        response.addRecord(
            DnsSection.ANSWER, new DefaultDnsRawRecord(question.name(), question.type(), 60, data));
      } else {
        response.setCode(DnsResponseCode.NXDOMAIN);
      }
      var _ = context.writeAndFlush(response);
    }
  }
}
