package io.muster.cards;

import io.muster.cards.Problem.Severity;
import java.util.Locale;

/** Every problem that Muster reports about a card. */
public enum ProblemCode {
  URL_INVALID(Effect.FAILS),
  ADDRESS_BLOCKED(Effect.FAILS),
  ROBOTS_DISALLOWED(Effect.FAILS),
  DNS_FAILED(Effect.FAILS),
  CONNECT_FAILED(Effect.FAILS),
  TLS_FAILED(Effect.FAILS),
  TIMEOUT(Effect.FAILS),
  HTTP_ERROR(Effect.FAILS),
  CARD_NOT_FOUND(Effect.FAILS),
  TOO_MANY_REDIRECTS(Effect.FAILS),

  TOO_LARGE(Effect.REFUSES),
  NOT_JSON(Effect.REFUSES),
  NOT_OBJECT(Effect.REFUSES),
  TOO_DEEP(Effect.REFUSES),
  NAME_MISSING(Effect.REFUSES),
  SECRET_PRESENT(Effect.REFUSES),
  DELISTED(Effect.REFUSES),
  DOMAIN_FULL(Effect.REFUSES),
  HOST_BLOCKED(Effect.REFUSES),

  LEGACY_PATH(Effect.WARNS),
  DOMAIN_FILE_INVALID(Effect.WARNS),
  NO_ENDPOINT(Effect.WARNS),
  ENDPOINT_NOT_PUBLIC(Effect.WARNS),
  FIELD_MISSING(Effect.WARNS),
  WRONG_TYPE(Effect.WARNS),
  REPEATED_KEY(Effect.WARNS),
  VERSION_UNREADABLE(Effect.WARNS),
  SKILL_ID_REPEATED(Effect.WARNS),
  AUTH_UNREADABLE(Effect.WARNS),
  AUTH_NOT_REQUIRED(Effect.WARNS),
  SCHEME_UNDEFINED(Effect.WARNS),
  MORE_PROBLEMS(Effect.WARNS),

  SIGNATURE_MISMATCH(Effect.WARNS),
  KEY_NOT_FOUND(Effect.WARNS),
  SIGNATURE_PARTIAL(Effect.WARNS),
  SIGNATURE_MALFORMED(Effect.WARNS),
  ALG_UNSUPPORTED(Effect.WARNS),
  CRIT_UNSUPPORTED(Effect.WARNS),
  KEY_MISSING(Effect.WARNS),
  JKU_CROSS_ORIGIN(Effect.WARNS),
  KEY_UNREACHABLE(Effect.WARNS),
  NOT_CANONICALIZABLE(Effect.WARNS);

  /** What a problem does to a submission. */
  public enum Effect {
    FAILS,
    REFUSES,
    WARNS
  }

  private final Effect effect;

  ProblemCode(Effect effect) {
    this.effect = effect;
  }

  public Effect effect() {
    return effect;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** A problem with the card as a whole. */
  public Problem saying(String message) {
    return at("", message);
  }

  /** A problem at a JSON Pointer. */
  public Problem at(String path, String message) {
    return new Problem(
        code(), effect == Effect.WARNS ? Severity.WARNING : Severity.ERROR, message, path);
  }
}
