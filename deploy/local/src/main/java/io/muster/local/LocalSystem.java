package io.muster.local;

import io.muster.embedded.Loopback;
import io.muster.embedded.issuer.Issuer;
import io.muster.embedded.kafka.Kafka;
import io.muster.embedded.postgres.Postgres;
import io.muster.embedded.tls.ServerCertificates;
import io.muster.local.gateway.Gateway;
import io.muster.local.processes.Service;
import io.muster.local.processes.Supervisor;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServerOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** Wires the four services to each other and to what they run on. */
final class LocalSystem {
  private final DataFolder folder;
  private final UpOptions options;
  private final Supervisor supervisor;
  private final Postgres postgres;
  private final Kafka kafka;
  private final Service registry;
  private final Service crawler;
  private final Service verifier;
  private final Service search;

  LocalSystem(DataFolder folder, UpOptions options, Supervisor supervisor) {
    this.folder = folder;
    this.options = options;
    this.supervisor = supervisor;
    postgres = folder.postgres(Loopback.freePort());
    var classPath = Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString();
    kafka = new Kafka(classPath, folder.folderOf("kafka"), folder.logOf("kafka"));
    registry = service("registry");
    crawler = service("crawler");
    verifier = service("verifier");
    // Ranking loses a quarter of its rate with less inlining.
    search = service("search").compiledInFull();
  }

  /** Returns once every service is ready. */
  void start() throws IOException, InterruptedException {
    supervisor.startInfrastructure("kafka", kafka);
    supervisor.startInfrastructure("postgres", postgres);
    configure(startGatewayAndIssuer());
    supervisor.awaitReady("kafka");
    supervisor.startService(verifier);
    supervisor.startService(search);
    supervisor.awaitReady("postgres");
    for (var service : List.of(registry, crawler)) {
      createDatabase(service);
      supervisor.startService(service);
    }
    for (var service : services()) {
      supervisor.awaitReady(service.name());
    }
  }

  private Issuer startGatewayAndIssuer() throws IOException {
    var noFiles = new FileSystemOptions().setClassPathResolvingEnabled(false);
    var vertx =
        Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1).setFileSystemOptions(noFiles));
    var gateway =
        new Gateway(vertx, Map.of(registry.name(), registry.port(), search.name(), search.port()));
    gateway.listen(new HttpServerOptions(), options.port);
    gateway.listen(
        new ServerCertificates(folder.authority()).secure(new HttpServerOptions()),
        options.tlsPort);
    var issuer = Issuer.start(vertx, folder.issuerKey());
    supervisor.describeLauncher(options.port, options.tlsPort, issuer.port());
    return issuer;
  }

  private void configure(Issuer issuer) throws IOException {
    for (var service : List.of(registry, search)) {
      service.set(issuer.settings()).set("muster.trusted-proxies", "127.0.0.1/32,::1/128");
    }
    for (var service : List.of(registry, crawler)) {
      service.set(postgres.database(service.name()).settings()).set(options.networkSettings());
    }
    crawler.set(options.crawlerSettings()).unset("quarkus.datasource.reactive.url");
    search
        .set("muster.search.index-dir", folder.searchIndex().toString())
        .set("muster.search.registry-url", registry.url());
    for (var service : services()) {
      service
          .set("kafka.bootstrap.servers", kafka.bootstrapServers())
          .set("muster.public-url", options.publicUrl())
          .set(options.overrides);
    }
  }

  private void createDatabase(Service service) throws IOException {
    try {
      postgres.superuser().create(postgres.database(service.name()));
    } catch (SQLException e) {
      throw new IOException("The database was not created: " + e.getMessage(), e);
    }
  }

  private List<Service> services() {
    return List.of(verifier, search, registry, crawler);
  }

  /** The entry script knows where the jars are, in a checkout or in a release. */
  private Service service(String name) {
    var jar = Path.of(System.getProperty("muster.service-jar").replace("{service}", name));
    return new Service(name, jar, folder.folderOf(name), folder.logOf(name));
  }
}
