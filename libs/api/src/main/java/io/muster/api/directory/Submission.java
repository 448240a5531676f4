package io.muster.api.directory;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.cards.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the latest check asked for a URL stands. */
public record Submission(
    String url, State state, @Nullable ListingRef listing, List<Problem> problems) {

  public enum State {
    @JsonProperty("pending")
    PENDING,
    @JsonProperty("listed")
    LISTED,
    @JsonProperty("refused")
    REFUSED,
    @JsonProperty("failed")
    FAILED
  }
}
