package io.muster.registry.submissions;

import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import io.muster.api.directory.CheckReport;
import io.muster.api.directory.Submission;
import io.muster.api.directory.SubmissionRequest;
import io.muster.events.Reach;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Caller;
import io.muster.registry.access.Callers;
import io.muster.registry.http.JsonBody;
import io.muster.registry.http.Replies;
import io.muster.registry.http.Urls;
import io.muster.web.ClientAddresses;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** How a card gets into the directory: check it, submit it, and watch the submission. */
@Path("/v1/directory")
@Tag(name = "Directory")
@RunOnVirtualThread
public class SubmissionsResource {

  private static final Set<String> URL_ONLY = Set.of("url");
  private static final int MAX_URL_LENGTH = 4096;

  private final CheckCard checker;
  private final SubmitCard submitter;
  private final Submitters checkers;
  private final Submitters submitters;

  SubmissionsResource(
      CheckCard checker,
      SubmitCard submitter,
      Callers callers,
      ClientAddresses addresses,
      RegistrySettings settings) {
    this.checker = checker;
    this.submitter = submitter;
    this.checkers = new Submitters(callers, addresses, settings, "checks");
    this.submitters = new Submitters(callers, addresses, settings, "submissions");
  }

  @GET
  @Path("check")
  @Operation(
      summary = "Check a card",
      description = "Reports every problem at once. Lists nothing.")
  @Parameter(
      name = "url",
      in = QUERY,
      required = true,
      description = "A card URL, an origin or a host.")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = CheckReport.class)))
  @APIResponse(responseCode = "429", description = "The caller or the host is over its limit.")
  public Response check(@Context RoutingContext context) {
    var url = Query.of(context).allowing(URL_ONLY).required("url");
    var reach = checkers.admit(context.request()).map(Caller::reach).orElse(Reach.PUBLIC);
    return Replies.ok(checker.check(url, reach));
  }

  @POST
  @Path("submissions")
  @Operation(summary = "Submit a card", description = "Submitting again asks for a new check.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = SubmissionRequest.class)))
  @APIResponse(
      responseCode = "202",
      description = "Accepted",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Submission.class)))
  @APIResponse(responseCode = "400", description = "The URL can never be fetched.")
  @APIResponse(responseCode = "429", description = "The caller is over a limit.")
  public Response submit(@Context RoutingContext context, InputStream content) {
    Query.of(context).allowing(Set.of());
    var body = JsonBody.read(context.request(), content).allowing("url");
    var url = Urls.card(body.text("url", MAX_URL_LENGTH));
    return Replies.fresh(202, submitter.submit(submitters.admit(context.request()), url)).build();
  }

  @GET
  @Path("submissions")
  @Operation(summary = "See how a submission stands")
  @Parameter(name = "url", in = QUERY, required = true, description = "The URL that was submitted.")
  @APIResponse(
      responseCode = "200",
      description = "OK",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Submission.class)))
  @APIResponse(
      responseCode = "404",
      description = "The URL was not submitted, or that has expired.")
  public Response submission(@Context RoutingContext context) {
    return Replies.ok(
        submitter.current(Urls.card(Query.of(context).allowing(URL_ONLY).required("url"))));
  }
}
