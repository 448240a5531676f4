package io.muster.local.processes;

import io.muster.embedded.Folders;
import io.muster.embedded.Jvm;
import io.muster.embedded.Loopback;
import io.muster.embedded.Server;
import java.io.IOException;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** One of Muster's Quarkus services, run from the same jar as in a cluster. */
public final class Service implements Server {
  private final Properties settings = new Properties();
  private final int port = Loopback.freePort();
  private final String name;
  private final Path jar;
  private final Path folder;
  private final Path log;
  private boolean compiledInFull;

  public Service(String name, Path jar, Path folder, Path log) {
    this.name = name;
    this.jar = jar;
    this.folder = folder;
    this.log = log;
    // Outranks the environment, where a stray variable could otherwise open a port to the network.
    settings.put("config_ordinal", "350");
    settings.put("quarkus.http.host", Loopback.HOST);
    settings.put("quarkus.http.port", Integer.toString(port));
  }

  public Service set(String key, String value) {
    return set(Map.of(key, value));
  }

  public Service set(Map<String, String> more) {
    settings.putAll(more);
    return this;
  }

  public Service unset(String key) {
    settings.remove(key);
    return this;
  }

  /** Keeps the JDK's own compiler settings. */
  public Service compiledInFull() {
    compiledInFull = true;
    return this;
  }

  public String name() {
    return name;
  }

  public String url() {
    return "http://" + Loopback.HOST + ":" + port;
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public Path log() {
    return log;
  }

  /** Settings go in a private file, since any user can read a command line. */
  @Override
  public ProcessBuilder prepare() throws IOException {
    var text = new StringWriter();
    settings.store(text, "Written at each start. Change settings with: muster up --set KEY=VALUE");
    Folders.replace(folder.resolve("config/application.properties"), text.toString());
    var arguments = List.of("-Xmx1g", "-jar", jar.toString());
    return compiledInFull ? Jvm.command(folder, arguments) : Jvm.quickToWarmUp(folder, arguments);
  }

  @Override
  public boolean isReady() {
    try {
      var probe = URI.create(url() + "/q/health/ready").toURL();
      var connection = (HttpURLConnection) probe.openConnection(Proxy.NO_PROXY);
      connection.setReadTimeout(10_000);
      try {
        return connection.getResponseCode() == 200;
      } finally {
        connection.disconnect();
      }
    } catch (IOException e) {
      return false;
    }
  }
}
