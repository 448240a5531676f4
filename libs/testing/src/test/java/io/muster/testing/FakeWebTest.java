package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.embedded.Loopback;
import io.muster.embedded.web.Site;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.Test;

class FakeWebTest {
  private final FakeWeb web = FakeWeb.shared();

  @Test
  void eachSiteServesItsOwnContentUnderItsOwnCertificate() throws IOException {
    var billing = web.site("billing").serve("/who", "\"billing\"");
    var travel = web.site("travel").serve("/who", "\"travel\"");

    assertThat(get(billing, "/who", "")).startsWith("HTTP/1.1 200").endsWith("\"billing\"");
    assertThat(get(travel, "/who", "")).endsWith("\"travel\"");
    assertThat(get(travel, "/other", "")).startsWith("HTTP/1.1 404");
    assertThat(travel.visits()).extracting("path").containsExactly("/who", "/other");
  }

  @Test
  void aKnownEtagGets304UntilTheContentChanges() throws IOException {
    var site = web.site("billing").serve("/card", "1");
    var etag = get(site, "/card", "").lines().filter(line -> line.startsWith("ETag")).findFirst();
    var condition = etag.orElseThrow().replace("ETag", "If-None-Match") + "\r\n";

    assertThat(get(site, "/card", condition)).startsWith("HTTP/1.1 304");
    assertThat(get(site.serve("/card", "2"), "/card", condition)).startsWith("HTTP/1.1 200");
  }

  @Test
  void sitesCanDripAndFlood() throws IOException {
    var site =
        web.site("slow").drip("/drip", "ab".getBytes(UTF_8), Duration.ofMillis(1)).endless("/all");

    assertThat(get(site, "/drip", "")).endsWith("1\r\na\r\n1\r\nb\r\n0\r\n\r\n");
    assertThat(get(site, "/all", "")).hasSize(1 << 20);
  }

  @Test
  void aBadCertificateFailsTheHandshake() {
    var misnamed = web.site("misnamed").presentCertificateFor("other.example");
    var untrusted = web.site("untrusted").presentUntrustedCertificate();

    assertThatThrownBy(() -> get(misnamed, "/", "")).isInstanceOf(SSLHandshakeException.class);
    assertThatThrownBy(() -> get(untrusted, "/", "")).isInstanceOf(SSLHandshakeException.class);
  }

  @Test
  void theHostsFileFollowsTheSites() {
    var staying = web.site("staying");
    var moving = web.site("moving").pointAt("127.0.0.2");

    assertThat(web.hostsFile())
        .content()
        .contains("127.0.0.1 " + staying.host(), "127.0.0.2 " + moving.host())
        .doesNotContain("127.0.0.1 " + moving.host());
  }

  private String get(Site site, String path, String headers) throws IOException {
    var sockets = web.authority().clientContext().getSocketFactory();
    try (var plain = new Socket(Loopback.ADDRESS, web.port());
        var socket = (SSLSocket) sockets.createSocket(plain, site.host(), web.port(), true)) {
      var parameters = socket.getSSLParameters();
      parameters.setEndpointIdentificationAlgorithm("HTTPS");
      socket.setSSLParameters(parameters);
      var request =
          "GET %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n%s\r\n"
              .formatted(path, site.host(), headers);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readNBytes(1 << 20), UTF_8);
    }
  }
}
