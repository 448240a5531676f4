package io.muster.crawler.fetch;

import static io.muster.cards.ProblemCode.HTTP_ERROR;

import io.muster.cards.WebUrl;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.http.Response;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/**
 * A response's body, decompressed and cut off at a limit.
 *
 * @param whole false if there was more
 */
public record Body(byte[] bytes, int limit, boolean whole) {

  /** How much to read for a document: gzip makes random bytes slightly longer. */
  static int encodedLimit(int limit) {
    return limit + limit / 16;
  }

  static Body of(Response response, int limit, WebUrl url) throws FetchFailure {
    var encoding = response.headers().get(HttpHeaderNames.CONTENT_ENCODING, "");
    var bytes =
        switch (response.body().length == 0 ? "" : encoding.toLowerCase(Locale.ROOT)) {
          case "", "identity" -> response.body();
          case "gzip", "x-gzip" -> gunzip(response, limit + 1, url);
          default ->
              throw new FetchFailure(
                  HTTP_ERROR,
                  url + " came in a Content-Encoding that was not asked for. Use gzip or none.");
        };
    return bytes.length > limit
        ? new Body(Arrays.copyOf(bytes, limit), limit, false)
        : new Body(bytes, limit, response.whole());
  }

  private static byte[] gunzip(Response response, int most, WebUrl url) throws FetchFailure {
    try (var in = new GZIPInputStream(new ByteArrayInputStream(response.body()))) {
      return in.readNBytes(most);
    } catch (IOException e) {
      if (!response.whole()) {
        return new byte[0];
      }
      throw new FetchFailure(
          HTTP_ERROR, url + " is marked as gzip but cannot be decompressed. Fix its encoding.");
    }
  }
}
