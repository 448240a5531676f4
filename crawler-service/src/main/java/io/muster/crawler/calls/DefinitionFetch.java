package io.muster.crawler.calls;

import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import io.muster.crawler.Lane;
import io.muster.crawler.checks.KeySets;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.failure.Interruptibly;
import io.muster.crawler.fetch.Fetch;
import io.muster.crawler.fetch.Fetcher;
import io.muster.crawler.fetch.Visit;
import io.muster.events.CallFetched;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified.Unreachable;
import io.muster.events.Reach;
import io.muster.signatures.KeySet;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/**
 * Fetches an entry's definition and its key: over one connection if they share an origin, and else
 * side by side. The publisher asked for this, so neither robots.txt nor the host's budget applies,
 * and the database is not needed.
 */
@Singleton
final class DefinitionFetch {

  private static final int MAX_BYTES = 512 * 1024;

  private final Fetcher fetcher;

  DefinitionFetch(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  CallFetched.Evidence gather(CallRequested.CheckDefinition question, Reach reach) {
    var signed = question.signed();
    try (var visit = fetcher.begin(Lane.CALL)) {
      var url = WebUrl.parse(question.url());
      var elsewhere =
          signed == null || signed.keyUrl().startsWith(url.origin() + "/")
              ? null
              : CompletableFuture.supplyAsync(
                  () -> onItsOwn(signed, reach), Thread::startVirtualThread);
      var document = visit.get(Fetch.of(url, reach).upTo(MAX_BYTES)).content();
      if (elsewhere == null) {
        return new CallFetched.DefinitionEvidence(
            document, signed == null ? null : withKeys(visit, signed, reach));
      }
      // The other fetch may be waiting for this one's place at a shared address.
      visit.hangUp();
      return new CallFetched.DefinitionEvidence(document, Interruptibly.await(elsewhere));
    } catch (FetchFailure e) {
      return new Unreachable(e.problem());
    } catch (InvalidUrlException e) {
      return new Unreachable(e.problem());
    }
  }

  private CallFetched.Signed onItsOwn(CallRequested.Signed signed, Reach reach) {
    try (var visit = fetcher.begin(Lane.CALL)) {
      return withKeys(visit, signed, reach);
    }
  }

  private static CallFetched.Signed withKeys(
      Visit visit, CallRequested.Signed signed, Reach reach) {
    KeySet keys;
    try {
      keys = KeySets.fetch(visit, Fetch.of(WebUrl.parse(signed.keyUrl()), reach));
    } catch (InvalidUrlException e) {
      keys = new KeySet.Unreachable(e.problem().message());
    }
    return new CallFetched.Signed(signed.signature(), keys);
  }
}
