package io.muster.cli;

import io.muster.cli.login.SavedLogins;
import io.muster.cli.net.HostsFileResolver;
import io.muster.cli.net.Web;
import io.muster.cli.terminal.Environment;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.LocalFiles;
import io.muster.cli.terminal.Output;
import io.muster.client.MusterClient;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a running command has to work with. The network is set up only if it is asked for. */
public final class Session implements AutoCloseable {
  static final String DEFAULT_SERVER = "http://localhost:8080";

  private final Environment environment;
  private final CommonOptions options;
  private @Nullable Web web;

  Session(Environment environment, CommonOptions options) {
    this.environment = environment;
    this.options = options;
  }

  public Environment environment() {
    return environment;
  }

  public Output output() {
    return new Output(environment, options.json);
  }

  public LocalFiles files() {
    return new LocalFiles(environment);
  }

  public Web web() {
    if (web == null) {
      if (options.hostsFile != null) {
        HostsFileResolver.use(files().text(options.hostsFile));
      }
      web = new Web(options.trustCa.stream().map(files()::read).toList(), options.allowHttp);
    }
    return web;
  }

  public URI server() {
    var given =
        Optional.ofNullable(options.server)
            .or(() -> environment.variable("MUSTER_SERVER"))
            .orElse(DEFAULT_SERVER);
    return Web.parse(given.strip().replaceFirst("/+$", ""))
        .filter(url -> url.getRawQuery() == null && url.getRawFragment() == null)
        .orElseThrow(
            () -> Failure.usage("The server must be a URL such as https://muster.example.com."));
  }

  public MusterClient anonymousClient() {
    return new MusterClient(web().http(), server());
  }

  /** With {@code MUSTER_TOKEN}, or else the saved login for this server, if there is one. */
  public MusterClient client() {
    var token =
        environment
            .variable("MUSTER_TOKEN")
            .map(String::strip)
            .or(() -> new SavedLogins(this).accessToken());
    if (token.isEmpty()) {
      return anonymousClient();
    }
    if (!token.get().matches("[!-~]+")) {
      throw Failure.usage("The token holds a space or a character that no token has.");
    }
    web().requireSecure(server());
    return anonymousClient().withToken(token.get());
  }

  @Override
  public void close() {
    if (web != null) {
      web.close();
    }
  }
}
