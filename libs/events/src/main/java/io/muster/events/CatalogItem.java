package io.muster.events;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.muster.api.areg.AgentSummary;
import io.muster.api.directory.ListingSummary;
import io.muster.cards.Card;
import java.util.List;
import java.util.UUID;

/**
 * The current state of something searchable. For each key the last record on the topic is the
 * newest, and a tombstone removes it.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(CatalogItem.Listing.class),
  @JsonSubTypes.Type(CatalogItem.Agent.class)
})
public sealed interface CatalogItem {

  /**
   * The key of a mark that voids all before it: the registry now writes the whole catalog again.
   */
  String REFILL_STARTED = "refill-started";

  /** The key of the mark after which the catalog is whole again. A mark's value means nothing. */
  String REFILL_FINISHED = "refill-finished";

  /** Rises with each change under one key, so that a repeated or late record can be ignored. */
  long revision();

  static String listingKey(UUID id) {
    return "listing:" + id;
  }

  static String agentKey(UUID agentId) {
    return "agent:" + agentId;
  }

  record Listing(long revision, ListingSummary summary, String provider, List<Card.Skill> skills)
      implements CatalogItem {}

  record Agent(long revision, AgentSummary summary) implements CatalogItem {}
}
