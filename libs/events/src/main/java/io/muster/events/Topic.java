package io.muster.events;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A Kafka topic and what it carries.
 *
 * @param name without the deployment's prefix
 */
public record Topic<T>(String name, Class<T> type, int partitions, Map<String, String> settings) {

  /** Keyed by host. */
  public static final Topic<CrawlRequested> CRAWL_REQUESTED =
      new Topic<>("crawl-requested", CrawlRequested.class, 4, keptFor(Duration.ofDays(1)));

  /** Keyed by card URL. */
  public static final Topic<CrawlFetched> CRAWL_FETCHED =
      new Topic<>("crawl-fetched", CrawlFetched.class, 4, keptFor(Duration.ofDays(1)));

  /** Keyed by card URL. */
  public static final Topic<CrawlVerified> CRAWL_VERIFIED =
      new Topic<>("crawl-verified", CrawlVerified.class, 4, keptFor(Duration.ofDays(1)));

  public static final Topic<CallRequested> CALL_REQUESTED =
      new Topic<>("call-requested", CallRequested.class, 4, keptFor(Duration.ofMinutes(5)));

  public static final Topic<CallFetched> CALL_FETCHED =
      new Topic<>("call-fetched", CallFetched.class, 4, keptFor(Duration.ofMinutes(5)));

  public static final Topic<CallVerified> CALL_VERIFIED =
      new Topic<>("call-verified", CallVerified.class, 1, keptFor(Duration.ofMinutes(5)));

  /** How long the catalog keeps a tombstone. A reader that was away for longer must start over. */
  public static final Duration TOMBSTONE_LIFE = Duration.ofDays(7);

  public static final Topic<CatalogItem> CATALOG =
      new Topic<>(
          "catalog",
          CatalogItem.class,
          1,
          Map.of(
              "cleanup.policy", "compact",
              "delete.retention.ms", Long.toString(TOMBSTONE_LIFE.toMillis()),
              "segment.ms", Long.toString(Duration.ofDays(1).toMillis())));

  /** Keyed by registry id. */
  public static final Topic<IntegrityChanged> INTEGRITY =
      new Topic<>("integrity", IntegrityChanged.class, 1, keptFor(Duration.ofDays(30)));

  /** Records that could not be handled, as they came, with their topic and error in headers. */
  public static final Topic<byte[]> DEAD_LETTERS =
      new Topic<>("dead-letters", byte[].class, 1, keptFor(Duration.ofDays(14)));

  public static final List<Topic<?>> ALL =
      List.of(
          CRAWL_REQUESTED,
          CRAWL_FETCHED,
          CRAWL_VERIFIED,
          CALL_REQUESTED,
          CALL_FETCHED,
          CALL_VERIFIED,
          CATALOG,
          INTEGRITY,
          DEAD_LETTERS);

  public boolean carriesCalls() {
    return name.startsWith("call-");
  }

  // Kafka deletes whole segments only, so they must roll as often as records expire.
  private static Map<String, String> keptFor(Duration retention) {
    var millis = Long.toString(retention.toMillis());
    return Map.of("retention.ms", millis, "segment.ms", millis);
  }
}
