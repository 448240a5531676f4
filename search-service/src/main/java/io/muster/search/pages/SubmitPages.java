package io.muster.search.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.client.RefusedException;
import io.muster.client.UnreachableException;
import io.muster.search.registry.Registry;
import io.muster.web.ApiException;
import io.muster.web.Query;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;

/**
 * Check a card, submit it, and watch it get listed. Forms are posted, to keep tokens out of URLs.
 */
@Path("/submit")
@RunOnVirtualThread
public class SubmitPages {
  private final Registry registry;

  SubmitPages(Registry registry) {
    this.registry = registry;
  }

  @GET
  public Response form(@Context RoutingContext request) {
    var url = Query.of(request).optional("url").orElse("");
    return Html.ok(Templates.submit(new SubmitView(url, "", null, "")));
  }

  @POST
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response checkOrSubmit(
      @FormParam("url") @DefaultValue("") String url,
      @FormParam("token") @DefaultValue("") String token,
      @FormParam("action") @DefaultValue("check") String action,
      @Context HttpServerRequest request) {
    refuseOtherSites(request);
    ApiException refusal;
    try {
      var directory = registry.asCaller(request, token).directory();
      if (action.equals("submit")) {
        var taken = directory.submit(url).url();
        return Response.status(Response.Status.SEE_OTHER)
            .header("Location", "/submit/status?url=" + URLEncoder.encode(taken, UTF_8))
            .build();
      }
      return Html.ok(Templates.submit(new SubmitView(url, token, directory.check(url), "")));
    } catch (ApiException e) {
      refusal = e;
    } catch (RefusedException e) {
      refusal = ErrorPages.passedOn(e);
    } catch (UnreachableException e) {
      refusal = ErrorPages.passedOn(e);
    }
    return Html.refusing(
        refusal, Templates.submit(new SubmitView(url, token, null, refusal.detail())));
  }

  @GET
  @Path("/status")
  public Response status(@Context RoutingContext request) {
    var url = Query.of(request).required("url");
    return Html.ok(
        Templates.submission(registry.asCaller(request.request()).directory().submission(url)));
  }

  // A sign-in proxy adds the user's token to whatever their browser sends, a forged form included.
  private static void refuseOtherSites(HttpServerRequest request) {
    var site = request.getHeader("Sec-Fetch-Site");
    if (site != null && !site.equals("same-origin") && !site.equals("none")) {
      throw ApiException.forbidden("This form can only be sent from Muster's own page.");
    }
  }
}
