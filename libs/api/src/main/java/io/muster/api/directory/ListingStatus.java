package io.muster.api.directory;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether a listing's card still answers. */
public enum ListingStatus {
  @JsonProperty("active")
  ACTIVE,
  @JsonProperty("stale")
  STALE,
  @JsonProperty("gone")
  GONE
}
