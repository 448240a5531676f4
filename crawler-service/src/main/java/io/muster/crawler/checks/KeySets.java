package io.muster.crawler.checks;

import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.fetch.Fetch;
import io.muster.crawler.fetch.Visit;
import io.muster.signatures.KeySet;
import io.muster.signatures.PublicKeys;

/** Fetches a publisher's keys. They are never cached, so a withdrawn or a new key shows at once. */
public final class KeySets {

  private KeySets() {}

  public static KeySet fetch(Visit visit, Fetch fetch) {
    try {
      var document = visit.get(fetch.withinOrigin());
      if (document.leftOrigin()) {
        return new KeySet.CrossOrigin();
      }
      return document.isMissing() ? new KeySet.Withdrawn() : PublicKeys.read(document.content());
    } catch (FetchFailure e) {
      return new KeySet.Unreachable(e.problem().message());
    }
  }
}
