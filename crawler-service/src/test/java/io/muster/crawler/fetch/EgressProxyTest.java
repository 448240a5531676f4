package io.muster.crawler.fetch;

import static io.muster.cards.ProblemCode.CONNECT_FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.muster.embedded.Loopback;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A crawler behind an egress proxy, with plain HTTP allowed. */
@QuarkusTest
@TestProfile(EgressProxyTest.Network.class)
class EgressProxyTest extends CrawlerTest {

  public static class Network implements QuarkusTestProfile {
    @Override
    public Map<String, String> getConfigOverrides() {
      return Map.of(
          "muster.network.plain-http",
          "true",
          "muster.crawler.proxy",
          "http://muster:s3cret@127.0.0.1:" + Loopback.freePort());
    }
  }

  @Inject Vertx vertx;

  @ConfigProperty(name = "muster.crawler.proxy", defaultValue = "http://unset")
  URI proxyUrl;

  private final List<String> tunnels = new CopyOnWriteArrayList<>();
  private HttpServer proxy;

  @BeforeEach
  void startProxy() {
    proxy = vertx.createHttpServer().requestHandler(this::tunnel);
    proxy
        .listen(proxyUrl.getPort(), Loopback.HOST)
        .toCompletionStage()
        .toCompletableFuture()
        .join();
  }

  @AfterEach
  void stopProxy() {
    proxy.close().toCompletionStage().toCompletableFuture().join();
  }

  @Test
  void theProxyIsAskedForTheCheckedAddressAndNeverForTheName() {
    var site = siteWithCard();

    served(registry.check(site.cardUrl()));
    served(registry.check(site.plainUrl(CARD_PATH)));

    assertThat(tunnels).containsExactly("127.0.0.1:" + web.port(), "127.0.0.1:" + web.plainPort());
  }

  @Test
  void aRefusalByTheProxyRevealsNeitherItsAddressNorItsPassword() {
    var url = "https://" + siteWithCard().host() + ":" + Loopback.freePort();

    assertThat(assertFails(registry.check(url), CONNECT_FAILED).message())
        .contains("proxy")
        .doesNotContain("127.", "s3cret");
  }

  private void tunnel(HttpServerRequest request) {
    tunnels.add(request.uri());
    var port = URI.create("//" + request.uri()).getPort();
    var known = "Basic bXVzdGVyOnMzY3JldA==".equals(request.getHeader("Proxy-Authorization"));
    if (!known || (port != web.port() && port != web.plainPort())) {
      request.response().setStatusCode(403).end();
      return;
    }
    request.pause();
    vertx
        .createNetClient()
        .connect(port, Loopback.HOST)
        .onSuccess(site ->
            request
                .toNetSocket()
                .onSuccess(crawler -> {
                  crawler.pipeTo(site);
                  site.pipeTo(crawler);
                }));
  }
}
