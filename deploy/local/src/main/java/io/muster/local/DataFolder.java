package io.muster.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.muster.embedded.Folders;
import io.muster.embedded.issuer.IssuerKey;
import io.muster.embedded.postgres.Postgres;
import io.muster.embedded.tls.CertificateAuthority;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;

/** Where one local Muster keeps everything. */
public record DataFolder(Path path) {
  public static DataFolder open(Path path) throws IOException {
    return new DataFolder(Folders.createPrivate(path).toRealPath());
  }

  public Path folderOf(String process) {
    return path.resolve(process);
  }

  public Path logOf(String process) {
    return logs().resolve(process + ".log");
  }

  public Path logs() {
    return path.resolve("logs");
  }

  public Path runFile() {
    return path.resolve("run.json");
  }

  public Path searchIndex() {
    return folderOf("search").resolve("index");
  }

  /** What a client of the TLS port must trust. */
  public Path caCertificate() {
    return path.resolve("ca.pem");
  }

  public IssuerKey issuerKey() throws IOException {
    return IssuerKey.readOrCreate(path.resolve("keys/issuer.jwk"), Clock.systemUTC());
  }

  public Postgres postgres(int port) {
    var folder = folderOf("postgres");
    return new Postgres(folder.resolve("programs"), folder, logOf("postgres"), port);
  }

  CertificateAuthority authority() throws IOException {
    var authority = CertificateAuthority.readOrCreate(path.resolve("keys/ca.pem"));
    Folders.replace(caCertificate(), authority.pem());
    return authority;
  }

  /** The demo's folder, unless its samples would mix with real records. */
  Path demo() throws IOException {
    var demo = folderOf("demo");
    if (Files.exists(folderOf("postgres")) && !Files.exists(demo)) {
      throw new IOException(path + " holds other data. Give the demo a folder of its own.");
    }
    return Folders.createPrivate(demo);
  }

  /** Held until it is closed or the process ends, however it ends. */
  FileChannel lock() throws IOException {
    var channel = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      throw new IOException(
          "Muster is already running on " + path + ". Stop it, or choose another --data folder.");
    }
    return channel;
  }
}
