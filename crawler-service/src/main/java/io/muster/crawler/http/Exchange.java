package io.muster.crawler.http;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Collects one response within fixed bounds. It runs on the channel's event loop. */
@SuppressWarnings("FutureReturnValueIgnored")
final class Exchange {

  // A body sent in chunks of one byte takes six times its size.
  private static final int FRAMING_FACTOR = 6;

  // The body of an error or a redirect is read only to keep the connection, which is not worth
  // more.
  private static final long UNWANTED_BODY_MILLIS = 200;

  private final Channel channel;
  private final int maxBodyBytes;
  private final CompletableFuture<Response> response;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private @Nullable HttpResponse head;
  private long wireBytes;

  Exchange(Channel channel, int maxBodyBytes, CompletableFuture<Response> response) {
    this.channel = channel;
    this.maxBodyBytes = maxBodyBytes;
    this.response = response;
  }

  /** Counts bytes as they arrive, and says whether they are still wanted. */
  boolean accepts(int bytes) {
    wireBytes += bytes;
    if (wireBytes > (long) FRAMING_FACTOR * maxBodyBytes + Connection.MAX_HEADER_BYTES) {
      broken(new DecoderException("The response is mostly framing"));
    }
    return !response.isDone();
  }

  void receive(HttpObject part) {
    if (response.isDone()) {
      // Left on the connection, this would pass for the answer to the next request.
      channel.close();
    } else if (part.decoderResult().isFailure()) {
      broken(new DecoderException(part.decoderResult().cause()));
    } else if (part instanceof HttpResponse start) {
      begin(start);
    } else if (head != null && part instanceof HttpContent content) {
      append(head, content);
    }
  }

  private void begin(HttpResponse start) {
    if (start.status().codeClass() == HttpStatusClass.INFORMATIONAL) {
      return;
    }
    head = start;
    if (!isSuccess(start)) {
      var patience =
          channel
              .eventLoop()
              .schedule(() -> finish(start, false), UNWANTED_BODY_MILLIS, TimeUnit.MILLISECONDS);
      response.whenComplete((_, _) -> patience.cancel(false));
    }
  }

  private void append(HttpResponse start, HttpContent part) {
    var bytes = part.content();
    var wanted = Math.min(bytes.readableBytes(), maxBodyBytes - body.size());
    body.writeBytes(ByteBufUtil.getBytes(bytes, bytes.readerIndex(), wanted));
    if (wanted < bytes.readableBytes()) {
      finish(start, false);
    } else if (part instanceof LastHttpContent) {
      finish(start, true);
    }
  }

  void broken(Throwable cause) {
    if (head != null && !isSuccess(head)) {
      finish(head, false);
      return;
    }
    response.completeExceptionally(
        wireBytes == 0 && cause instanceof IOException ? new Unanswered() : cause);
    channel.close();
  }

  private void finish(HttpResponse start, boolean whole) {
    var content = isSuccess(start) ? body.toByteArray() : new byte[0];
    response.complete(new Response(start.status().code(), start.headers(), content, whole));
    if (!whole || !HttpUtil.isKeepAlive(start)) {
      channel.close();
    }
  }

  private static boolean isSuccess(HttpResponse start) {
    return start.status().codeClass() == HttpStatusClass.SUCCESS;
  }
}
