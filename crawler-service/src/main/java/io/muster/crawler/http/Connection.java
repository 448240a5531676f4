package io.muster.crawler.http;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** An HTTP/1.1 connection that carries one exchange at a time. */
public final class Connection {

  static final int MAX_HEADER_BYTES = 32 * 1024;

  private final Channel channel;

  // Touched on the channel's event loop only.
  private @Nullable Exchange exchange;

  Connection(Channel channel) {
    this.channel = channel;
    var limits = new HttpDecoderConfig().setMaxHeaderSize(MAX_HEADER_BYTES);
    channel
        .pipeline()
        .addLast(new WireMeter(), new HttpClientCodec(limits, false, false), new Receiver());
  }

  /** Reads at most {@code maxBodyBytes} of the answer's body, and closes if there is more. */
  public Future<Response> send(HttpRequest request, int maxBodyBytes) {
    var response = new CompletableFuture<Response>();
    channel
        .eventLoop()
        .execute(() -> {
          exchange = new Exchange(channel, maxBodyBytes, response);
          if (channel.isActive()) {
            channel.writeAndFlush(request).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
          } else {
            response.completeExceptionally(new Unanswered());
          }
        });
    return response;
  }

  public boolean isOpen() {
    return channel.isActive();
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  public void close() {
    channel.close();
  }

  /** Sees the bytes before the decoder, which would skip endless framing without a word. */
  private final class WireMeter extends ChannelInboundHandlerAdapter {

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      var bytes = (ByteBuf) message;
      if (exchange != null && exchange.accepts(bytes.readableBytes())) {
        context.fireChannelRead(bytes);
      } else {
        bytes.release();
        close();
      }
    }
  }

  private final class Receiver extends SimpleChannelInboundHandler<HttpObject> {

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
      if (exchange != null) {
        exchange.receive(part);
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      exceptionCaught(context, new ClosedChannelException());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      if (exchange != null) {
        exchange.broken(cause);
      }
      close();
    }
  }
}
