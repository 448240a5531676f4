package io.muster.crawler.fetch;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What makes a request conditional (RFC 9110, section 13.1).
 *
 * @param url the one that gave them; they mean nothing at any other
 */
public record Validators(String url, @Nullable String etag, @Nullable String lastModified) {

  private static final Pattern STORABLE = Pattern.compile("[ -~]{1,256}");

  static @Nullable Validators from(String url, HttpHeaders response) {
    var etag = storable(response.get(HttpHeaderNames.ETAG));
    var lastModified = storable(response.get(HttpHeaderNames.LAST_MODIFIED));
    return etag == null && lastModified == null ? null : new Validators(url, etag, lastModified);
  }

  void addTo(HttpHeaders request) {
    if (etag != null) {
      request.set("If-None-Match", etag);
    }
    if (lastModified != null) {
      request.set("If-Modified-Since", lastModified);
    }
  }

  private static @Nullable String storable(@Nullable String value) {
    return value != null && STORABLE.matcher(value).matches() ? value : null;
  }
}
