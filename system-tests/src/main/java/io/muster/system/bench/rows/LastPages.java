package io.muster.system.bench.rows;

import io.muster.api.areg.EntryPage;
import io.muster.api.directory.ListingPage;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Probe;
import io.muster.system.bench.Row;
import io.muster.system.harness.Caller;
import java.util.List;
import java.util.stream.LongStream;

/** The far end of all listings, and of all entries. */
public final class LastPages implements Row {
  private static final String ALL = "/v1/directory/agents?sort=updated";
  private static final int PAGE = 20;
  private static final int LARGEST_PAGE = 100;

  @Override
  public String name() {
    return "last-page";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    int listings = bench.listings().count();
    var last =
        new Probe(
            ALL + "&cursor=" + lastCursor(new Caller(stack.url("search")), listings),
            reply -> {
              var page = reply.as(ListingPage.class);
              return page.total() == listings
                  && page.agents().size() == PAGE
                  && page.nextCursor() == null;
            });
    bench
        .report()
        .rate("Last page of all listings", bench.readBriefly(stack.url("search"), List.of(last)));

    bench.entries();
    long entries = stack.admin().get("/v1/entries").as(EntryPage.class).total();
    var oldest =
        LongStream.range(0, 5)
            .mapToObj(back ->
                new Probe(
                    "/v1/entries?page=" + (entries / PAGE - back),
                    reply -> reply.as(EntryPage.class).entries().size() == PAGE));
    bench
        .report()
        .rate(
            "Last pages of all entries", bench.readBriefly(stack.url("registry"), oldest.toList()));
  }

  private static String lastCursor(Caller search, int listings) {
    var cursor = "";
    for (int ahead = listings - PAGE; ahead > 0; ahead -= LARGEST_PAGE) {
      var from = cursor.isEmpty() ? "" : "&cursor=" + cursor;
      cursor =
          search
              .get(ALL + "&limit=" + Math.min(ahead, LARGEST_PAGE) + from)
              .expect(200)
              .at("/next_cursor");
    }
    return cursor;
  }
}
