package io.muster.registry.audit;

import io.muster.api.AuditPage;
import io.muster.registry.access.Callers;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The whole audit trail, for admins. */
@Path("/v1/admin/audit")
@Tag(name = "Administration")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class AuditResource {

  private final Callers callers;
  private final Audit audit;

  AuditResource(Callers callers, Audit audit) {
    this.callers = callers;
    this.audit = audit;
  }

  @GET
  @Operation(summary = "Read the audit trail, newest first")
  @Parameter(
      name = "target",
      in = ParameterIn.QUERY,
      description = "An agent id, a listing id or an origin.")
  @Parameter(name = "before", in = ParameterIn.QUERY, description = "The previous page's `next`.")
  public AuditPage auditTrail(@Context RoutingContext context) {
    callers.admin();
    var query = Query.of(context).allowing(Set.of("target", "before"));
    return audit.page(query.optional("target").orElse(null), query);
  }
}
