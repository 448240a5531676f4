package io.muster.registry.listings;

import io.muster.api.Json;
import io.muster.api.directory.ListingVersion;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;

/** One version in a listing's history. */
@Entity
@Table(name = "listing_versions")
public class StoredVersion {

  @Embeddable
  public record Key(UUID listingId, int version) {}

  @EmbeddedId Key id;
  private String summary;
  private byte[] card;

  protected StoredVersion() {}

  StoredVersion(UUID listingId, ListingVersion summary, byte[] card) {
    this.id = new Key(listingId, summary.version());
    this.summary = Json.text(summary);
    this.card = card;
  }

  ListingVersion summary() {
    return Json.read(summary, ListingVersion.class);
  }

  byte[] card() {
    return card;
  }
}
