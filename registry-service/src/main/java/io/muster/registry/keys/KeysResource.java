package io.muster.registry.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.registry.http.Replies;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Publishes Muster's key. */
@Path(KeysResource.PATH)
@Tag(name = "Changes")
public class KeysResource {

  static final String PATH = "/.well-known/jwks.json";

  private final OwnKey key;

  KeysResource(OwnKey key) {
    this.key = key;
  }

  @GET
  @Operation(
      summary = "Read the key that signs Muster's cards and pushes",
      description = "Fetch it again on an unknown `kid`.")
  public Uni<Response> ownKeySet(@Context HttpServerRequest request) {
    return key.current()
        .map(current -> Replies.cacheable(request, current.publicJwks().getBytes(UTF_8)));
  }
}
