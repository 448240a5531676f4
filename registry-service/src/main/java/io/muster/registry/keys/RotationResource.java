package io.muster.registry.keys;

import io.muster.registry.access.Callers;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Replaces Muster's key. */
@Path("/v1/admin/signing-key/rotation")
@Tag(name = "Administration")
public class RotationResource {

  /** The id of the key now in use. */
  public record Rotation(String kid) {}

  private final OwnKey key;
  private final Callers callers;

  RotationResource(OwnKey key, Callers callers) {
    this.key = key;
    this.callers = callers;
  }

  @POST
  @RunOnVirtualThread
  @Operation(summary = "Replace Muster's signing key")
  @SecurityRequirement(name = "bearer")
  public Rotation rotateKey() {
    return new Rotation(key.rotate(callers.admin()).kid());
  }
}
