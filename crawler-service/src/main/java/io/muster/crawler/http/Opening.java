package io.muster.crawler.http;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.proxy.ProxyConnectionEvent;
import io.netty.handler.proxy.ProxyHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.CompletableFuture;

/** Waits until TCP, the proxy's tunnel and TLS are up, then hands the channel to a connection. */
final class Opening extends ChannelInboundHandlerAdapter {

  private final boolean tls;
  private final CompletableFuture<Connection> ready;

  Opening(boolean tls, CompletableFuture<Connection> ready) {
    this.tls = tls;
    this.ready = ready;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    if (!tls && context.pipeline().get(ProxyHandler.class) == null) {
      opened(context);
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof SslHandshakeCompletionEvent handshake) {
      if (handshake.isSuccess()) {
        opened(context);
      } else {
        ready.completeExceptionally(handshake.cause());
      }
    } else if (event instanceof ProxyConnectionEvent && !tls) {
      opened(context);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    ready.completeExceptionally(cause);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    ready.completeExceptionally(new ClosedChannelException());
  }

  private void opened(ChannelHandlerContext context) {
    var connection = new Connection(context.channel());
    context.pipeline().remove(this);
    if (!ready.complete(connection)) {
      connection.close();
    }
  }
}
