package io.muster.events;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A fetch that a caller is waiting for. It is dropped once its deadline has passed. */
public record CallRequested(UUID callId, Instant deadline, Reach reach, Question question) {

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
  @JsonSubTypes({
    @JsonSubTypes.Type(CheckCard.class),
    @JsonSubTypes.Type(CheckDefinition.class),
    @JsonSubTypes.Type(Exchange.class)
  })
  public sealed interface Question {}

  /** Obeys robots.txt and the host's budget, and schedules nothing. */
  public record CheckCard(String cardUrl) implements Question {}

  /** The publisher asked for this fetch, so only the address guard applies. */
  public record CheckDefinition(String url, @Nullable Signed signed) implements Question {}

  /**
   * One request that the crawler only carries, through the address guard and with no redirect.
   *
   * @param body JSON to POST; null makes it a GET
   */
  public record Exchange(String url, Map<String, String> headers, byte @Nullable [] body)
      implements Question {}

  /** An entry's detached JWS and where its key is published. */
  public record Signed(String signature, String keyUrl) {}
}
