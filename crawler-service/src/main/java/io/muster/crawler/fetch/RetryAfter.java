package io.muster.crawler.fetch;

import io.netty.handler.codec.DateFormatter;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Retry-After header: seconds or a date (RFC 9110, section 10.2.3). */
final class RetryAfter {

  private static final Pattern SECONDS = Pattern.compile("[0-9]+");

  private RetryAfter() {}

  /** Null if the header is missing or unreadable. */
  @SuppressWarnings("JavaUtilDate")
  static @Nullable Instant parse(@Nullable String header, Instant now) {
    if (header == null) {
      return null;
    }
    if (SECONDS.matcher(header).matches()) {
      // The cast saturates, so any number of digits is a time in range.
      return now.plusSeconds((int) Double.parseDouble(header));
    }
    var date = DateFormatter.parseHttpDate(header);
    return date == null ? null : date.toInstant();
  }
}
