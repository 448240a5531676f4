package io.muster.search.index;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.cards.Card.Skill;
import io.muster.cards.SafeText;
import io.muster.events.CatalogItem;
import io.muster.search.text.VisibleText;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A listing as an ARD catalog entry (ARD section 4.2), rendered when it is indexed. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ArdEntry(
    String identifier,
    @JsonProperty("displayName") String displayName,
    String type,
    String url,
    String description,
    List<String> tags,
    List<String> capabilities,
    @JsonProperty("updatedAt") Instant updatedAt,
    Metadata metadata) {
  public static final String CARD_TYPE = "application/a2a-agent-card+json";

  private static final int LONGEST_TEXT = 500;
  private static final int LONGEST_LABEL = 100;
  private static final int MOST_LABELS = 20;

  /**
   * ARD allows only scalars here, so the lists are comma-separated.
   *
   * @param untrusted the entry's fields that its publisher wrote
   */
  public record Metadata(String status, String traits, String untrusted) {}

  /** The identifier's publisher is the host that served the card, which is no mere claim. */
  static ArdEntry of(CatalogItem.Listing listing, String host) {
    var summary = listing.summary();
    return new ArdEntry(
        identifier(host, "agent:" + summary.id()),
        shown(summary.name(), LONGEST_TEXT),
        CARD_TYPE,
        summary.cardUrl(),
        shown(summary.description(), LONGEST_TEXT),
        labels(listing.skills().stream().flatMap(skill -> skill.tags().stream())),
        labels(listing.skills().stream().map(Skill::id)),
        summary.updatedAt(),
        new Metadata(
            summary.status().name().toLowerCase(Locale.ROOT),
            String.join(",", summary.traits()),
            "displayName,url,description,tags,capabilities"));
  }

  /** A host name may hold an underscore, and ARD's pattern may not. */
  public static String identifier(String host, String name) {
    return "urn:air:" + host.replace('_', '-') + ":" + name;
  }

  private static List<String> labels(Stream<String> all) {
    return all.filter(label -> !label.isBlank())
        .distinct()
        .limit(MOST_LABELS)
        .map(label -> shown(label, LONGEST_LABEL))
        .toList();
  }

  private static String shown(String text, int longest) {
    return VisibleText.of(SafeText.of(text, longest));
  }
}
