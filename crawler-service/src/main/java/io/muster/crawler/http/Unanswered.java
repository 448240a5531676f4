package io.muster.crawler.http;

import java.io.IOException;

/** The connection ended before the first byte of a response, as an idle one may at any time. */
public final class Unanswered extends IOException {

  Unanswered() {
    super("The connection closed without a response");
  }
}
