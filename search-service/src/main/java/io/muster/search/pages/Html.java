package io.muster.search.pages;

import io.muster.web.ApiException;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;

/** Sends a page with the headers that every page needs. */
final class Html {
  private static final String TYPE = "text/html;charset=UTF-8";

  // Templates escape publishers' text. This holds even if one ever fails to.
  private static final String POLICY =
      "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self';"
          + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

  private Html() {}

  static Response ok(TemplateInstance page) {
    return withStatus(200, page).build();
  }

  static Response refusing(ApiException refusal, TemplateInstance page) {
    long wait = refusal.retryAfterSeconds();
    return withStatus(refusal.status(), page).header("Retry-After", wait > 0 ? wait : null).build();
  }

  private static Response.ResponseBuilder withStatus(int status, TemplateInstance page) {
    return Response.status(status)
        .entity(page.render())
        .type(TYPE)
        .header("Content-Security-Policy", POLICY)
        .header("Referrer-Policy", "same-origin")
        // A page may hold a typed token, or a private directory's listings.
        .header("Cache-Control", "no-store");
  }
}
