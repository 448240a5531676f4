package io.muster.api.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import io.muster.cards.Difference.Concern;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened in the registry. It has exactly one of {@code entry} and {@code listing}.
 *
 * @param position rises in commit order, with gaps
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Change(
    long position, Type type, Instant at, @Nullable OfEntry entry, @Nullable OfListing listing) {

  public enum Type {
    ENTRY_PUBLISHED,
    ENTRY_UPDATED,
    ENTRY_YANKED,
    INTEGRITY_CHANGED,
    LISTING_ADDED,
    LISTING_CHANGED,
    LISTING_REMOVED,
    PROOF_CHANGED;

    @JsonValue
    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** {@code detail} is a yank's reason or the new integrity state. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record OfEntry(
      UUID registryId, UUID agentId, String agentVersion, @Nullable String detail) {}

  /** {@code detail} is the listing's status, or what became of a proof. */
  public record OfListing(
      UUID id, String cardUrl, int version, String detail, List<Concern> concerns) {}

  public Change at(long assigned) {
    return new Change(assigned, type, at, entry, listing);
  }
}
