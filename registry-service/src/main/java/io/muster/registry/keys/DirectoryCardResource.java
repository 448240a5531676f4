package io.muster.registry.keys;

import io.muster.a2a.DirectoryAgent;
import io.muster.registry.PublicUrl;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The directory agent's card. Search runs the agent, but only the registry has the key. */
@Path("/.well-known/agent-card.json")
@Tag(name = "Assistants")
public class DirectoryCardResource {

  private final OwnCard card;

  DirectoryCardResource(
      OwnKey key,
      PublicUrl url,
      @ConfigProperty(name = "muster.directory.reads-need-token") boolean readsNeedToken) {
    this.card = new OwnCard(DirectoryAgent.card(url.base(), readsNeedToken), key, url);
  }

  @GET
  @Operation(summary = "Read the directory agent's signed card")
  public Uni<Response> directoryAgentCard(@Context HttpServerRequest request) {
    return card.serve(request);
  }
}
