package io.muster.crawler.fetch;

import static io.muster.cards.ProblemCode.HTTP_ERROR;
import static io.muster.cards.ProblemCode.TOO_LARGE;

import io.muster.cards.WebUrl;
import io.muster.crawler.failure.FetchFailure;
import io.muster.events.Reach;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The answer at the end of a fetch's redirects.
 *
 * @param url where it came from
 * @param reach what is left for the URLs that it names
 * @param leftOrigin whether it is a redirect to another origin, which the fetch would not follow
 * @param retryAt by its Retry-After header
 */
public record Document(
    WebUrl url,
    Reach reach,
    int status,
    Body body,
    boolean leftOrigin,
    @Nullable Validators validators,
    @Nullable Instant retryAt) {

  public boolean isSuccess() {
    return status >= 200 && status < 300;
  }

  public boolean isMissing() {
    return status == 404 || status == 410;
  }

  /** The whole body of a successful answer. */
  public byte[] content() throws FetchFailure {
    if (!isSuccess()) {
      var message =
          "%s answered with HTTP status %d. Make it answer 200 without credentials."
              .formatted(url, status);
      throw new FetchFailure(HTTP_ERROR.saying(message), retryAt);
    }
    if (!body.whole()) {
      throw new FetchFailure(
          TOO_LARGE,
          "%s is larger than %d KiB, counted after decompression. Make it smaller."
              .formatted(url, body.limit() / 1024));
    }
    return body.bytes();
  }
}
