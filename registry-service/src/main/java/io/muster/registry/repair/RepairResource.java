package io.muster.registry.repair;

import io.muster.api.admin.DeadLetters;
import io.muster.registry.access.Callers;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.catalog.RepublishCatalog;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

/** What an admin does after a fault or a restore. */
@Path("/v1/admin")
@Tag(name = "Administration")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class RepairResource {

  private final Callers callers;
  private final DeadLetterQueue deadLetters;
  private final RepublishCatalog catalog;
  private final Audit audit;

  RepairResource(
      Callers callers, DeadLetterQueue deadLetters, RepublishCatalog catalog, Audit audit) {
    this.callers = callers;
    this.deadLetters = deadLetters;
    this.catalog = catalog;
    this.audit = audit;
  }

  @GET
  @Path("dead-letters")
  @Operation(summary = "List the events that could not be handled")
  public DeadLetters deadLetters() {
    callers.admin();
    return deadLetters.waiting();
  }

  @POST
  @Path("dead-letters/replay")
  @Operation(summary = "Send the dead letters back to their topics")
  public DeadLetters.Replay replayDeadLetters() {
    var admin = callers.admin();
    var replay = deadLetters.replay();
    QuarkusTransaction.requiringNew()
        .run(() ->
            audit.record(
                admin,
                Action.REPLAY_DEAD_LETTERS,
                "dead-letters",
                replay.replayed() + " replayed"));
    return replay;
  }

  @POST
  @Path("catalog/republish")
  @ResponseStatus(202)
  @APIResponse(responseCode = "202", description = "Accepted")
  @Operation(
      summary = "Rebuild search from the database",
      description = "Search serves its old index meanwhile.")
  public void republishCatalog() {
    catalog.request(callers.admin());
  }
}
