package io.muster.signatures;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What an AREG entry's detached signature shows about a definition. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(DefinitionVerdict.Unsigned.class),
  @JsonSubTypes.Type(DefinitionVerdict.Valid.class),
  @JsonSubTypes.Type(DefinitionVerdict.Invalid.class),
  @JsonSubTypes.Type(DefinitionVerdict.KeyUnreachable.class)
})
public sealed interface DefinitionVerdict {

  record Unsigned() implements DefinitionVerdict {}

  record Valid(String thumbprint) implements DefinitionVerdict {}

  /** No published key verifies it, or it is not a detached JWS of a supported kind. */
  record Invalid(String reason) implements DefinitionVerdict {}

  /** {@code withdrawn} means that the key's URL answered 404 or 410. */
  record KeyUnreachable(String reason, boolean withdrawn) implements DefinitionVerdict {}
}
