package io.muster.registry.feed;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.api.Json;
import io.muster.api.feed.ChangePage;
import io.muster.registry.http.Replies;
import io.muster.web.ApiException;
import io.muster.web.Query;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The change feed, for mirrors. */
@Path("/v1/changes")
@Tag(name = "Changes")
public class FeedResource {

  private static final int DEFAULT_LIMIT = 100;
  private static final int MAX_LIMIT = 1_000;

  private final Feed feed;

  FeedResource(Feed feed) {
    this.feed = feed;
  }

  @GET
  @Operation(summary = "Read every change, in commit order")
  @Parameter(
      name = "after",
      in = QUERY,
      description = "The previous page's `next`. Without it, from the beginning.")
  @Parameter(
      name = "limit",
      in = QUERY,
      description = "100 by default. Over 1,000 is served as 1,000.")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = ChangePage.class)))
  public Uni<Response> changes(@Context RoutingContext context) {
    var query = Query.of(context).allowing(Set.of("after", "limit"));
    var after = query.atLeast(0, "after", 0);
    return feed.after(after, Math.min(query.positive("limit", DEFAULT_LIMIT), MAX_LIMIT))
        .call(
            page -> page.changes().isEmpty() ? requireReached(after) : Uni.createFrom().voidItem())
        .map(page -> Replies.cacheable(context.request(), Json.write(page)));
  }

  // An empty page would leave the mirror waiting while it missed every change up to there.
  private Uni<?> requireReached(long after) {
    return feed.head()
        .invoke(head -> {
          if (after > head) {
            throw ApiException.badParameter(
                "after",
                "is past the latest change: it is from another registry, or from before a restore. Start again without it");
          }
        });
  }
}
