package io.muster.cli.rehearsal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** Gives fixed answers over HTTPS on loopback, with a key that lasts as long as the folder. */
final class StandInServer implements AutoCloseable {
  static final String CERTIFICATE = "server.crt";
  private static final String PASSWORD = "rehearsal";

  private final Map<String, String> answers = new ConcurrentHashMap<>();
  private final HttpsServer server;

  StandInServer(Path folder) throws IOException, GeneralSecurityException, InterruptedException {
    var keys = selfSignedKeys(folder);
    Files.write(folder.resolve(CERTIFICATE), keys.getCertificate("server").getEncoded());
    var managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    managers.init(keys, PASSWORD.toCharArray());
    var tls = SSLContext.getInstance("TLS");
    tls.init(managers.getKeyManagers(), null, null);
    server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "https://localhost:" + server.getAddress().getPort();
  }

  void serve(String path, String body) {
    answers.put(path, body);
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      var body = answers.get(exchange.getRequestURI().getPath());
      exchange.sendResponseHeaders(body == null ? 404 : 200, 0);
      exchange.getResponseBody().write((body == null ? "{}" : body).getBytes(UTF_8));
    }
  }

  /** The JDK has no API that makes a certificate. */
  private static KeyStore selfSignedKeys(Path folder)
      throws IOException, GeneralSecurityException, InterruptedException {
    var file = folder.resolve("server.p12").toFile();
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-genkeypair",
            "-alias",
            "server",
            "-keyalg",
            "EC",
            "-groupname",
            "secp256r1",
            "-dname",
            "CN=localhost",
            "-ext",
            "san=dns:localhost",
            "-storepass",
            PASSWORD,
            "-keystore",
            file.toString())
        .start()
        .waitFor();
    return KeyStore.getInstance(file, PASSWORD.toCharArray());
  }
}
