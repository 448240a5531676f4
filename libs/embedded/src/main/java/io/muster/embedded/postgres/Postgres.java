package io.muster.embedded.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.embedded.Folders;
import io.muster.embedded.Loopback;
import io.muster.embedded.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.UUID;

/** PostgreSQL 17 with its own durable defaults, open on loopback to those with a password. */
public final class Postgres implements Server {
  private static final String SUPERUSER = "postgres";

  private final PostgresPrograms programs;
  private final Path folder;
  private final Path log;
  private final int port;

  /**
   * @param cache where the executables are unpacked
   * @param folder holds the data and the passwords
   */
  public Postgres(Path cache, Path folder, Path log, int port) {
    this.programs = new PostgresPrograms(cache);
    this.folder = folder;
    this.log = log;
    this.port = port;
  }

  public Database superuser() throws IOException {
    return database(SUPERUSER);
  }

  /** The database of this name, as its owner. {@link Database#create} makes it. */
  public Database database(String name) throws IOException {
    var password = Folders.readOrCreate(passwordFile(name), () -> UUID.randomUUID().toString());
    return new Database(Loopback.HOST, port, name, name, password);
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public Path log() {
    return log;
  }

  @Override
  public ProcessBuilder prepare() throws IOException, InterruptedException {
    var data = folder.resolve("data");
    if (!Files.exists(data)) {
      initialise(data);
    }
    // After a crash, another process may have the recorded pid. Shared memory still keeps two
    // servers off one folder.
    Files.deleteIfExists(data.resolve("postmaster.pid"));
    return programs.command(
        "postgres",
        "-D",
        data.toString(),
        "--port=" + port,
        "--listen_addresses=" + Loopback.HOST,
        "--unix_socket_directories=",
        "--max_connections=200");
  }

  @Override
  public boolean isReady() {
    try (var _ = superuser().connect()) {
      return true;
    } catch (SQLException | IOException e) {
      return false;
    }
  }

  /** SIGTERM would wait for every client to leave. */
  @Override
  public void askToStop(Process process) throws IOException, InterruptedException {
    run(programs.command("pg_ctl", "kill", "INT", Long.toString(process.pid())));
  }

  private void initialise(Path data) throws IOException, InterruptedException {
    var draft = folder.resolve("data.draft");
    Folders.delete(draft);
    run(
        programs.command(
            "initdb",
            "--pgdata=" + draft,
            "--username=" + superuser().user(),
            "--pwfile=" + passwordFile(SUPERUSER),
            "--auth=scram-sha-256",
            "--encoding=UTF8",
            "--locale-provider=builtin",
            "--builtin-locale=C.UTF-8"));
    Files.move(draft, data);
  }

  private Path passwordFile(String user) {
    return folder.resolve(user + ".password");
  }

  private static void run(ProcessBuilder command) throws IOException, InterruptedException {
    var process = command.redirectErrorStream(true).start();
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(output.strip());
    }
  }
}
