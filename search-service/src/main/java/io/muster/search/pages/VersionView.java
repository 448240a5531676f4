package io.muster.search.pages;

import io.muster.api.directory.ListingVersion;
import io.muster.api.directory.ListingVersionDetail;
import java.util.List;
import java.util.UUID;

/** What the page of one version in a listing's history shows. */
public record VersionView(
    UUID id, String name, ListingVersionDetail detail, List<ListingVersion> versions) {
  public ListingVersion version() {
    return detail.summary();
  }

  public List<Change> changes() {
    return Change.of(detail.differences());
  }

  public boolean oldest() {
    return versions.getLast().version() == version().version();
  }

  public String json() {
    return detail.card().toPrettyString();
  }
}
