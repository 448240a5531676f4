package io.muster.embedded.web;

import io.muster.embedded.Folders;
import io.muster.embedded.Loopback;
import io.muster.embedded.tls.CertificateAuthority;
import io.muster.embedded.tls.ServerCertificates;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Any number of web sites on one loopback port, over real HTTPS. A client reaches them through
 * {@link #hostsFile()} and trusts them through {@link #caFile()}.
 */
public class LocalWeb implements AutoCloseable {
  private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
  private final Map<String, Site> sites = new ConcurrentHashMap<>();
  private final CertificateAuthority authority = CertificateAuthority.generate();
  private final ServerCertificates certificates = new ServerCertificates(authority);
  private final int plainPort = Loopback.freePort();
  private final HostsFile hosts;
  private final Path caFile;
  private final int port;

  public LocalWeb(Path folder, int port) {
    this.port = port;
    try {
      hosts = new HostsFile(folder.resolve("hosts"));
      caFile = Folders.replace(folder.resolve("ca.pem"), authority.pem());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    listen(certificates.secure(new HttpServerOptions()), port);
    listen(new HttpServerOptions(), plainPort);
  }

  /** The site with exactly this host name. It answers 404 until it is given something to serve. */
  public final Site host(String host) {
    return sites.computeIfAbsent(
        host.toLowerCase(Locale.ROOT),
        name -> {
          certificates.present(name, name, authority);
          hosts.point(name, Loopback.HOST);
          return new Site(this, name);
        });
  }

  /** Makes a name resolve to these addresses alone; with none, it does not resolve. */
  public final void point(String host, String... addresses) {
    hosts.point(host, addresses);
  }

  public final int port() {
    return port;
  }

  /** Serves the same sites without TLS. */
  public final int plainPort() {
    return plainPort;
  }

  /** In /etc/hosts format. It grows as sites are added. */
  public final Path hostsFile() {
    return hosts.path();
  }

  /** The authority's certificate, as PEM. */
  public final Path caFile() {
    return caFile;
  }

  public final CertificateAuthority authority() {
    return authority;
  }

  @Override
  public void close() {
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }

  final ServerCertificates certificates() {
    return certificates;
  }

  final Vertx vertx() {
    return vertx;
  }

  private void listen(HttpServerOptions options, int port) {
    vertx
        .createHttpServer(options.setHttp2ClearTextEnabled(false).setAcceptBacklog(4096))
        .requestHandler(this::answer)
        // Clients hang up on a site that stalls or floods, as they should.
        .exceptionHandler(_ -> {})
        .connectionHandler(connection -> connection.exceptionHandler(_ -> {}))
        .listen(port, Loopback.HOST)
        .toCompletionStage()
        .toCompletableFuture()
        .join();
  }

  private void answer(HttpServerRequest request) {
    var asked = request.authority();
    var site = asked == null ? null : sites.get(asked.host().toLowerCase(Locale.ROOT));
    if (site == null) {
      request.response().setStatusCode(421).end();
    } else {
      site.answer(request);
    }
  }
}
