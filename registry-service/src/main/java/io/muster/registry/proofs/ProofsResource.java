package io.muster.registry.proofs;

import io.muster.api.proofs.Proof;
import io.muster.api.proofs.ProofMethod;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import io.muster.registry.http.Replies;
import io.muster.registry.http.Urls;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.Arrays;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The caller's proofs that a card or an origin is theirs. */
@Path("/v1/proofs")
@Tag(name = "Proofs")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class ProofsResource {

  private final Callers callers;
  private final Proofs proofs;
  private final CheckProof checker;

  ProofsResource(Callers callers, Proofs proofs, CheckProof checker) {
    this.callers = callers;
    this.proofs = proofs;
    this.checker = checker;
  }

  public static ProofMethod method(String code) {
    return Arrays.stream(ProofMethod.values())
        .filter(method -> method.code().equals(code))
        .findFirst()
        .orElseThrow(
            () -> JsonBody.invalid("'method' must be card_key, a2a_callback or well_known."));
  }

  @POST
  @Operation(summary = "Start a proof", description = "It stays open for 72 hours.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Proof.Request.class)))
  @APIResponse(
      responseCode = "201",
      description = "Created",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Proof.class)))
  public Response startProof(@Context HttpServerRequest request, InputStream content) {
    var prover = Prover.of(callers.writer());
    var body = JsonBody.read(request, content).allowing("url", "method");
    return Replies.fresh(
            201,
            proofs.start(
                prover, method(body.text("method", 64)), Urls.card(body.text("url", 4096))))
        .build();
  }

  @GET
  @Operation(summary = "List your proofs")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Proof.All.class)))
  public Response proofs() {
    return Replies.ok(new Proof.All(proofs.heldBy(Prover.of(callers.required()))));
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Read a proof, with its secret and its next nonce")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Proof.class)))
  public Response proof(@PathParam("id") String id) {
    return Replies.ok(proofs.get(Prover.of(callers.required()), Ids.parse(id)));
  }

  @POST
  @Path("{id}/check")
  @Operation(summary = "Test a proof now")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Proof.Attempt.class)))
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Proof.class)))
  @APIResponse(responseCode = "422", description = "It does not hold. The message says why.")
  public Response checkProof(
      @PathParam("id") String id, @Context HttpServerRequest request, InputStream content) {
    var prover = Prover.of(callers.writer());
    var jws = JsonBody.read(request, content).allowing("jws").optionalText("jws", 16_384);
    return Replies.ok(checker.onRequest(prover, Ids.parse(id), jws.orElse(null)));
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Withdraw a proof")
  public void withdrawProof(@PathParam("id") String id) {
    proofs.withdraw(Prover.of(callers.writer()), Ids.parse(id));
  }
}
