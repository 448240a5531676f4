package io.muster.crawler.calls;

import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import io.muster.crawler.Lane;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.fetch.Fetch;
import io.muster.crawler.fetch.Fetcher;
import io.muster.events.CallFetched;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.Reach;
import jakarta.inject.Singleton;

/**
 * Carries the registry's pushes and proof requests. Their hosts asked for them, so only the guard
 * applies.
 */
@Singleton
final class Courier {

  private final Fetcher fetcher;

  Courier(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  CallFetched.Evidence carry(CallRequested.Exchange exchange, Reach reach) {
    try (var visit = fetcher.begin(Lane.CALL)) {
      var answer =
          visit.send(
              Fetch.of(WebUrl.parse(exchange.url()), reach), exchange.headers(), exchange.body());
      return new CallVerified.Exchanged(
          answer.status(), answer.isSuccess() ? answer.content() : new byte[0]);
    } catch (FetchFailure e) {
      return new CallVerified.Unreachable(e.problem());
    } catch (InvalidUrlException e) {
      return new CallVerified.Unreachable(e.problem());
    }
  }
}
