package io.muster.system.deploy;

import static java.nio.file.StandardOpenOption.APPEND;

import io.muster.embedded.Folders;
import io.muster.embedded.Loopback;
import io.muster.embedded.ServerProcess;
import io.muster.embedded.postgres.Database;
import io.muster.embedded.postgres.Postgres;
import io.muster.embedded.tls.CertificateAuthority;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;

/** A PostgreSQL that takes TLS connections only, under an authority of its own. */
final class SecuredPostgres implements AutoCloseable {
  private final CertificateAuthority authority = CertificateAuthority.generate();
  private final Postgres postgres;
  private final ServerProcess process;

  SecuredPostgres() throws IOException, InterruptedException {
    var folder = Scratch.folder("secured-postgres");
    var programs = Path.of(System.getProperty("user.home"), ".cache", "muster", "postgres");
    postgres = new Postgres(programs, folder, folder.resolve("log"), Loopback.freePort());
    postgres.prepare();
    var data = folder.resolve("data");
    var identity = authority.identify(Loopback.HOST);
    Folders.replace(data.resolve("server.crt"), identity.certificate());
    Folders.replace(data.resolve("server.key"), identity.key());
    Folders.replace(data.resolve("pg_hba.conf"), "hostssl all all all scram-sha-256\n");
    Files.writeString(data.resolve("postgresql.conf"), "ssl = on\n", APPEND);
    process = Scratch.closeAtExit(ServerProcess.start(postgres));
    process.awaitReadyUnless(() -> false);
  }

  Database create(String name) throws IOException, SQLException {
    var database = postgres.database(name);
    postgres.superuser().create(database);
    return database;
  }

  String authority() {
    return authority.pem();
  }

  @Override
  public void close() {
    process.close();
  }
}
