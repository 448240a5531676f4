package io.muster.search.pages;

import io.muster.client.RefusedException;
import io.muster.client.UnreachableException;
import io.muster.web.ApiException;
import io.muster.web.ErrorMappers;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Shows a refusal as a page, except on the routes that speak JSON. */
public class ErrorPages {
  private static final Logger LOG = Logger.getLogger(ErrorPages.class);
  private static final List<String> JSON_ROUTES = List.of("/v1/", "/ard/", "/openapi.json", "/q/");

  @ServerExceptionMapper(priority = 0)
  public Response refused(ApiException refusal, RoutingContext context) {
    if (JSON_ROUTES.stream().anyMatch(context.normalizedPath()::startsWith)) {
      return ErrorMappers.reply(refusal, context);
    }
    var page = Templates.error(refusal.status(), title(refusal.status()), refusal.detail());
    return Html.refusing(refusal, page);
  }

  @ServerExceptionMapper(value = NotFoundException.class, priority = 0)
  public Response noRoute(RoutingContext context) {
    return refused(ApiException.notFound("There is nothing at this path."), context);
  }

  @ServerExceptionMapper
  public Response refusedByRegistry(RefusedException refusal, RoutingContext context) {
    return refused(passedOn(refusal), context);
  }

  @ServerExceptionMapper
  public Response registryDown(UnreachableException failure, RoutingContext context) {
    return refused(passedOn(failure), context);
  }

  static ApiException passedOn(RefusedException refusal) {
    var message = String.valueOf(refusal.getMessage());
    if (refusal.status() == 429 && refusal.retryAfter().isPresent()) {
      return ApiException.rateLimited(message, refusal.retryAfter().get());
    }
    return refusal.status() == 503
        ? ApiException.unavailable(message)
        : new ApiException(refusal.status(), refusal.code(), message);
  }

  // The cause names an internal address, so it goes to the log alone.
  static ApiException passedOn(UnreachableException failure) {
    LOG.warn(failure.getMessage());
    return ApiException.unavailable(
        "The registry is not answering. Search still works; try this again shortly.");
  }

  private static String title(int status) {
    return switch (status) {
      case 401, 403 -> "You do not have access to this";
      case 404 -> "Nothing is listed here";
      case 429 -> "Too many requests";
      case 503 -> "Not available right now";
      default -> status < 500 ? "That link has a mistake in it" : "Something went wrong";
    };
  }
}
