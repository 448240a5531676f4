package io.muster.web;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The error body of Agentic Resource Discovery, with the codes of its appendix B. */
record ArdError(@JsonProperty("errorCode") String errorCode, String message) {
  static ArdError of(ApiException refusal) {
    var code =
        switch (refusal.status()) {
          case 401 -> "UNAUTHENTICATED";
          case 404 -> "NOT_FOUND";
          case 429 -> "RATE_LIMIT_EXCEEDED";
          default -> refusal.status() < 500 ? "INVALID_ARGUMENT" : "INTERNAL_ERROR";
        };
    return new ArdError(code, refusal.detail());
  }
}
