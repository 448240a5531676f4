package io.muster.system.feed;

import io.muster.api.feed.Change;
import io.muster.api.feed.ChangePage;
import io.muster.system.harness.Caller;
import java.util.ArrayList;
import java.util.List;

/** Follows the change feed from its beginning, as a mirror would. */
public final class Mirror {

  private final Caller registry;
  private final List<Change> seen = new ArrayList<>();
  private String after = "";

  public Mirror(Caller registry) {
    this.registry = registry;
  }

  /** Reads to the end, and returns everything seen so far. */
  public List<Change> catchUp() {
    ChangePage page;
    do {
      page = registry.get("/v1/changes?limit=1000" + after).expect(200).as(ChangePage.class);
      seen.addAll(page.changes());
      after = "&after=" + page.next();
    } while (!page.changes().isEmpty());
    return List.copyOf(seen);
  }
}
