package io.muster.search.pages;

import io.muster.api.areg.AgentVersions;
import io.muster.api.areg.AgentVersions.Version;
import io.muster.client.AregClient;
import io.muster.search.registry.Registry;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.UUID;

/** An AREG agent and its versions. */
@Path("/areg/{id}")
public class AgentPage {
  private final Registry registry;

  AgentPage(Registry registry) {
    this.registry = registry;
  }

  @GET
  @RunOnVirtualThread
  public Response agent(@PathParam("id") UUID id, @Context RoutingContext request) {
    long number = Query.of(request).positive("page", 1);
    var areg = registry.asCaller(request.request()).areg();
    var first = areg.versions(id, 1);
    var shown = number == 1 ? first : areg.versions(id, number);
    return Html.ok(Templates.agent(new AgentView(head(areg, first), shown)));
  }

  private static Version head(AregClient areg, AgentVersions first) {
    for (var page = first; ; page = areg.versions(page.agentId(), page.page() + 1)) {
      var live = page.versions().stream().filter(it -> !it.entry().yanked()).findFirst();
      if (live.isPresent() || page.page() * page.perPage() >= page.total()) {
        return live.orElse(first.versions().getFirst());
      }
    }
  }
}
