package io.muster.crawler.fetch;

import static io.muster.cards.ProblemCode.CONNECT_FAILED;
import static io.muster.cards.ProblemCode.HTTP_ERROR;
import static io.muster.cards.ProblemCode.TIMEOUT;
import static io.muster.cards.ProblemCode.TLS_FAILED;
import static io.muster.cards.ProblemCode.TOO_LARGE;
import static io.muster.cards.ProblemCode.TOO_MANY_REDIRECTS;
import static io.muster.crawler.Registry.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.muster.embedded.Loopback;
import io.muster.embedded.web.Site;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.impl.HttpServerConnection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HostileSitesTest extends CrawlerTest {

  private static final int LIMIT = 64 * 1024;

  @Test
  void oneClockCoversStallsDripsHandshakesAndRedirects() throws IOException {
    var site = web.site("slow").stall("/stall");
    site.drip("/drip", CARD.getBytes(UTF_8), Duration.ofMillis(500));
    site.serve("/hop0", CARD);
    for (var hop = 1; hop <= 4; hop++) {
      var next = "/hop" + (hop - 1);
      site.raw(
          "/hop" + hop, r -> Vertx.currentContext().owner().setTimer(900, _ -> redirect(r, next)));
    }
    try (var mute = new ServerSocket(0, 1, InetAddress.ofLiteral(Loopback.HOST))) {
      var answers =
          registry.checkAll(
              site.url("/stall"),
              site.url("/drip"),
              site.url("/hop4"),
              siteWithCard().stall(ROBOTS).cardUrl(),
              "https://" + site.host() + ":" + mute.getLocalPort());

      assertThat(answers).allSatisfy(answer -> assertFails(answer, TIMEOUT));
    }
  }

  @Test
  void theSizeLimitIsExactAndCountsDecompressedBytes() throws IOException {
    var site = web.site("big").endless("/endless");
    site.serve("/fits", padded(LIMIT)).serve("/over", padded(LIMIT + 1));
    serveEncoded(site, "/fits.gz", "gzip", gzip(padded(LIMIT), 1));
    serveEncoded(site, "/over.gz", "gzip", gzip(padded(LIMIT + 1), 1));
    serveEncoded(site, "/bomb", "gzip", gzip(padded(LIMIT), 1600));

    assertThat(cardOf(registry.check(site.url("/fits")))).isEqualTo(padded(LIMIT));
    assertThat(cardOf(registry.check(site.url("/fits.gz")))).isEqualTo(padded(LIMIT));
    assertThat(
            registry.checkAll(
                site.url("/over"), site.url("/over.gz"), site.url("/bomb"), site.url("/endless")))
        .allSatisfy(answer -> assertFails(answer, TOO_LARGE));
  }

  @Test
  void fiveRedirectsAreFollowedAndNoMore() {
    var site = web.site("maze").serve("/0", CARD).redirect("/loop", "/loop");
    site.redirect(ROBOTS, ROBOTS);
    IntStream.rangeClosed(1, 6).forEach(n -> site.redirect("/" + n, "/" + (n - 1)));

    assertThat(served(registry.check(site.url("/5"))).cardUrl()).isEqualTo(site.url("/5"));
    assertFails(registry.check(site.url("/6")), TOO_MANY_REDIRECTS);
    assertFails(registry.check(site.url("/loop")), TOO_MANY_REDIRECTS);
  }

  @Test
  void aMalformedResponseIsAnErrorThatQuotesNothing() {
    var site = web.site("rude");
    var ok = "HTTP/1.1 200 OK\r\n";
    serveWire(site, "/garbage", "hunter2 hunter2 hunter2\r\n\r\n");
    serveWire(site, "/header", ok + "X: " + "hunter2".repeat(10_000) + "\r\n\r\n");
    serveWire(site, "/headers", ok + "X: hunter2\r\n".repeat(10_000) + "\r\n");
    serveWire(site, "/hints", "HTTP/1.1 103 Early Hints\r\n\r\n".repeat(20_000));
    serveWire(site, "/chunk", ok + "Transfer-Encoding: chunked\r\n\r\nhunter2\r\n");
    serveEncoded(site, "/brotli", "br", "hunter2".getBytes(UTF_8));
    serveEncoded(site, "/corrupt", "gzip", "hunter2".getBytes(UTF_8));

    for (var path :
        List.of("/garbage", "/header", "/headers", "/hints", "/chunk", "/brotli", "/corrupt")) {
      assertThat(assertFails(registry.check(site.url(path)), HTTP_ERROR).message())
          .doesNotContain("hunter2");
    }
  }

  @Test
  void earlyHintsAreSkipped() {
    var site = web.site("modern");
    var answer =
        "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(CARD.length(), CARD);
    serveWire(site, CARD_PATH, "HTTP/1.1 103 Early Hints\r\n\r\n" + answer);

    assertThat(cardOf(registry.check(site.cardUrl()))).isEqualTo(CARD);
  }

  @Test
  void aBodyThatIsCutOffIsNotTakenForTheCard() {
    var site =
        web.site("cut")
            .raw(
                CARD_PATH,
                r ->
                    r.response()
                        .putHeader("Content-Length", "999")
                        .write(CARD)
                        .onComplete(_ -> r.connection().close()));

    assertFails(registry.check(site.cardUrl()), CONNECT_FAILED);
  }

  @Test
  void anErrorPageThatNeverEndsIsNotWaitedFor() {
    var site = web.site("wordy").serve(LEGACY_PATH, CARD);
    site.raw(CARD_PATH, r -> r.response().setStatusCode(404).setChunked(true).write("Not"));

    served(registry.check(site.cardUrl()));
  }

  @Test
  void aKeptConnectionThatTheServerDropsIsOpenedAgain() {
    var used = ConcurrentHashMap.newKeySet();
    var site = web.site("fickle");
    site.raw(ROBOTS, r -> r.response().end(used.add(r.connection()) ? "" : "#"));
    site.raw(
        CARD_PATH,
        r -> {
          var _ = used.contains(r.connection()) ? r.connection().close() : r.response().end(CARD);
        });

    served(registry.check(site.cardUrl()));
    assertThat(site.visits(CARD_PATH)).hasSize(2);
  }

  @Test
  void eachTlsFaultSaysHowToFixIt() {
    var misnamed = siteWithCard().presentCertificateFor("other.example");
    var untrusted = siteWithCard().presentUntrustedCertificate();
    var plain = "https://" + siteWithCard().host() + ":" + web.plainPort();

    assertThat(assertFails(registry.check(misnamed.cardUrl()), TLS_FAILED).message())
        .contains("not valid for this host");
    assertThat(assertFails(registry.check(untrusted.cardUrl()), TLS_FAILED).message())
        .contains("trusted authority");
    assertFails(registry.check(plain), TLS_FAILED);
    assertThat(misnamed.visits()).isEmpty();
  }

  @Test
  void aClosedPortIsReportedWithoutItsAddress() {
    var url = "https://" + siteWithCard().host() + ":" + Loopback.freePort();

    assertThat(assertFails(registry.check(url), CONNECT_FAILED).message()).doesNotContain("127.");
  }

  @Test
  void aDomainOfStallingHostsHoldsUpNobodyElseAtItsAddress() {
    var stalled = ConcurrentHashMap.<HttpServerRequest>newKeySet();
    var tarpit =
        IntStream.range(0, 100).mapToObj(n -> web.host("h" + n + ".tarpit.example")).toList();
    tarpit.forEach(site -> site.serveCard(CARD).raw(ROBOTS, stalled::add));
    tarpit.forEach(site -> registry.send(registry.submission(site.cardUrl())));
    eventually().until(() -> stalled.size() >= 42);

    served(registry.submit(siteWithCard().cardUrl()).fetch());
    served(registry.check(siteWithCard().cardUrl()));

    // The rest give their places back, and nothing is held against them.
    var putOff = "schedule WHERE state = 'waiting' AND due_at > '%s'".formatted(clock.instant());
    eventually().until(() -> tables.count(putOff) > 0);
    eventually().until(() -> tables.count(putOff) + 1 == tables.count("schedule"));
    var spared = tarpit.stream().filter(site -> site.visits().isEmpty()).toList();
    spared.forEach(site -> site.remove(ROBOTS));
    clock.advance(Duration.ofMinutes(1));
    assertThat(spared)
        .isNotEmpty()
        .allSatisfy(s -> served(registry.nextCheckOf(s.cardUrl()).fetch()));
  }

  private static String padded(int length) {
    return CARD + " ".repeat(length - CARD.length());
  }

  private static byte[] gzip(String text, int times) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      for (var i = 0; i < times; i++) {
        out.write(text.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private static void serveEncoded(Site site, String path, String encoding, byte[] body) {
    site.raw(
        path, r -> r.response().putHeader("Content-Encoding", encoding).end(Buffer.buffer(body)));
  }

  /** Writes below the server's HTTP encoder, which would not send such things. */
  private static void serveWire(Site site, String path, String bytes) {
    site.raw(
        path,
        request -> {
          var pipeline = ((HttpServerConnection) request.connection()).channel().pipeline();
          var encoder = pipeline.context("httpEncoder");
          var _ = encoder.writeAndFlush(encoder.alloc().buffer().writeBytes(bytes.getBytes(UTF_8)));
        });
  }

  private static void redirect(HttpServerRequest request, String location) {
    request.response().setStatusCode(302).putHeader("Location", location).end();
  }
}
