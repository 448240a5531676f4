package io.muster.signatures;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What was found at the URL of a publisher's keys. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(KeySet.Published.class),
  @JsonSubTypes.Type(KeySet.Withdrawn.class),
  @JsonSubTypes.Type(KeySet.Unreachable.class),
  @JsonSubTypes.Type(KeySet.CrossOrigin.class)
})
public sealed interface KeySet {

  /** A JWK Set that holds public members only. */
  record Published(String jwks) implements KeySet {}

  /** The URL answered 404 or 410. */
  record Withdrawn() implements KeySet {}

  /** The URL failed in any other way, or what it served holds no key set. */
  record Unreachable(String reason) implements KeySet {}

  /** The URL redirected to another origin, which is never followed for keys. */
  record CrossOrigin() implements KeySet {}
}
