package io.muster.search.pages;

import io.muster.search.openapi.GatewayApi;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The API reference, and the page that the crawler's user agent points to. */
@Path("/")
public class ReferencePages {
  private final GatewayApi api;
  private final String userAgent;
  private final String robotsToken;

  ReferencePages(
      GatewayApi api,
      @ConfigProperty(name = "muster.crawler.user-agent") String userAgent,
      @ConfigProperty(name = "muster.crawler.robots-token") String robotsToken) {
    this.api = api;
    this.userAgent = userAgent;
    this.robotsToken = robotsToken;
  }

  @GET
  @Path("api")
  @RunOnVirtualThread
  public Response api() {
    return Html.ok(Templates.api(ApiView.of(api.document())));
  }

  @GET
  @Path("bot")
  public Response bot() {
    return Html.ok(Templates.bot(userAgent, robotsToken));
  }
}
