package io.muster.search.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.search.registry.Registry;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.smallrye.openapi.runtime.io.Format;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** One OpenAPI document for the whole gateway: the running registry's and this service's. */
@Singleton
@Path("/openapi.json")
public class GatewayApi {
  private static final Duration KEPT_FOR = Duration.ofMinutes(1);

  private record Merged(JsonNode document, Instant expires) {}

  private final Registry registry;
  private final OpenApiDocumentService own;
  private final String publicUrl;
  private final Clock clock;
  private volatile @Nullable Merged latest;

  GatewayApi(
      Registry registry,
      OpenApiDocumentService own,
      @ConfigProperty(name = "muster.public-url") String publicUrl,
      Clock clock) {
    this.registry = registry;
    this.own = own;
    this.publicUrl = publicUrl;
    this.clock = clock;
  }

  @GET
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(hidden = true)
  @RunOnVirtualThread
  public JsonNode document() {
    var merged = latest;
    if (merged == null || clock.instant().isAfter(merged.expires)) {
      merged = new Merged(merge(), clock.instant().plus(KEPT_FOR));
      latest = merged;
    }
    return merged.document;
  }

  private JsonNode merge() {
    var document =
        OpenApiMerge.of(
            (ObjectNode) registry.asThisService().openApi(),
            Json.read(
                own.getDocument(OpenApiConstants.DEFAULT_DOCUMENT_NAME, Format.JSON),
                ObjectNode.class));
    document.withObjectProperty("info").put("title", "Muster");
    document.putArray("servers").addObject().put("url", publicUrl);
    return document;
  }
}
