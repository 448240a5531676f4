package io.muster.web;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.UnauthorizedException;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure into an error body that names its cause and shows nothing of the inside. */
public class ErrorMappers {

  private static final Logger LOG = Logger.getLogger(ErrorMappers.class);

  @ServerExceptionMapper
  public Response refused(ApiException refusal, RoutingContext context) {
    return reply(refusal, context);
  }

  @ServerExceptionMapper(value = UnauthorizedException.class, priority = 1)
  public Response tokenMissing(RoutingContext context) {
    return reply(Tokens.missing(), context);
  }

  @ServerExceptionMapper(value = AuthenticationFailedException.class, priority = 1)
  public Response tokenRefused(RoutingContext context) {
    return reply(Tokens.refused(), context);
  }

  @ServerExceptionMapper(value = NotFoundException.class, priority = 1)
  public Response noRoute(RoutingContext context) {
    return reply(ApiException.notFound("There is nothing at this path."), context);
  }

  @ServerExceptionMapper
  public Response unroutable(WebApplicationException failure, RoutingContext context) {
    var status = failure.getResponse().getStatus();
    var refusal =
        switch (status) {
          case 405 ->
              new ApiException(
                  status, "method_not_allowed", "This path does not take that method.");
          case 406 ->
              new ApiException(
                  status, "not_acceptable", "The Accept header rules out this route's type.");
          case 415 ->
              new ApiException(
                  status, "unsupported_media_type", "This route does not take that Content-Type.");
          default -> new ApiException(status, "bad_request", "The request could not be read.");
        };
    return reply(refusal, context);
  }

  @ServerExceptionMapper
  public Response unexpected(Throwable failure, RoutingContext context) {
    LOG.error("A request failed", failure);
    return reply(
        new ApiException(500, "internal_error", "Muster failed. The cause is in its log."),
        context);
  }

  /** For a service's own mappers. */
  public static Response reply(ApiException refusal, RoutingContext context) {
    return ErrorReply.to(context.normalizedPath(), refusal).toResponse();
  }
}
