package io.muster.cli.login;

import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "login",
    header = "Sign in through the server's OIDC provider, with a browser on any device.",
    description = {
      "%nSaves the tokens for this server with mode 600, under ~/.config/muster, and renews them as",
      "needed. MUSTER_TOKEN takes precedence. For muster up, use muster token instead.%n"
    },
    footer = "  muster login --server https://muster.example.com")
public final class Login implements Runnable {
  private final Session session;

  @Option(
      names = "--issuer",
      paramLabel = "URL",
      description = "With --client-id, for a server that does not name its provider.")
  @Nullable String issuer;

  @Option(
      names = "--client-id",
      paramLabel = "ID",
      description = "A public client that may use the device flow.")
  @Nullable String clientId;

  @Option(
      names = "--scope",
      paramLabel = "SCOPES",
      description = "Separated by spaces. Default: openid.")
  String scope = "openid";

  @Option(names = "--force", description = "Replace a saved login that still works.")
  boolean force;

  record LoggedIn(String server, String file) {}

  public Login(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var logins = new SavedLogins(session);
    var server = session.server();
    if (!force && logins.accessToken().isPresent()) {
      throw Failure.negative(
          "logged_in", "You are logged in to " + server + ". Replace that login with --force.");
    }
    boolean replacing = session.files().exists(logins.file());
    session.web().requireSecure(server);
    logins.save(deviceFlow().run(scope));
    var output = session.output();
    output.answer(
        new LoggedIn(server.toString(), logins.file().toString()),
        () ->
            output.line(
                "Logged in to "
                    + server
                    + ". "
                    + (replacing ? "Replaced " : "Saved ")
                    + logins.file()
                    + "."));
  }

  private DeviceFlow deviceFlow() {
    if (issuer != null && clientId != null) {
      return new DeviceFlow(session, issuer, clientId);
    }
    var auth = session.anonymousClient().auth();
    return new DeviceFlow(
        session,
        issuer == null ? auth.issuer() : issuer,
        clientId == null ? auth.clientId() : clientId);
  }
}
