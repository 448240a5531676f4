package io.muster.crawler.calls;

import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import io.muster.crawler.checks.KeySets;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.failure.Interruptibly;
import io.muster.crawler.fetch.Fetch;
import io.muster.crawler.fetch.Fetcher;
import io.muster.crawler.pool.Lane;
import io.muster.events.CallFetched;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified.Unreachable;
import io.muster.events.Reach;
import io.muster.signatures.KeySet;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/**
 * Fetches an entry's definition and its key, side by side. The publisher asked for this, so neither
 * robots.txt nor the host's budget applies, and the database is not needed.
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
    var keys =
        signed == null
            ? null
            : CompletableFuture.supplyAsync(
                () -> new CallFetched.Signed(signed.signature(), keysAt(signed.keyUrl(), reach)),
                Thread::startVirtualThread);
    try {
      var document = definitionAt(question.url(), reach);
      return new CallFetched.DefinitionEvidence(
          document, keys == null ? null : Interruptibly.await(keys));
    } catch (FetchFailure e) {
      return new Unreachable(e.problem());
    } catch (InvalidUrlException e) {
      return new Unreachable(e.problem());
    }
  }

  private byte[] definitionAt(String url, Reach reach) throws FetchFailure {
    try (var visit = fetcher.begin(Lane.CALL)) {
      return visit.get(Fetch.of(WebUrl.parse(url), reach).upTo(MAX_BYTES)).content();
    }
  }

  private KeySet keysAt(String url, Reach reach) {
    try (var visit = fetcher.begin(Lane.CALL)) {
      return KeySets.fetch(visit, Fetch.of(WebUrl.parse(url), reach));
    } catch (InvalidUrlException e) {
      return new KeySet.Unreachable(e.problem().message());
    }
  }
}
