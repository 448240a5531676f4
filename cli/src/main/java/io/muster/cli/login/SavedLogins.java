package io.muster.cli.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.cli.Session;
import io.muster.cli.terminal.Failure;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** One private file for each server, so that a token is sent only to the server it was got for. */
public record SavedLogins(Session session) {
  private static final Duration MARGIN = Duration.ofSeconds(30);

  /** The token for the session's server, renewed if it is about to expire. */
  public Optional<String> accessToken() {
    if (!session.files().exists(file())) {
      return Optional.empty();
    }
    try {
      var saved = Json.read(session.files().read(file()), Tokens.class);
      boolean fresh =
          session.environment().clock().instant().plus(MARGIN).isBefore(saved.expiresAt());
      return Optional.of((fresh ? saved : renew(saved)).accessToken());
    } catch (Failure | UncheckedIOException e) {
      var cause = e instanceof Failure failure ? failure.explanation() : file() + " is damaged.";
      session.output().note("Going on without the saved login. " + cause);
      return Optional.empty();
    }
  }

  void save(Tokens tokens) {
    session.files().writePrivate(file(), Json.write(tokens));
  }

  Path file() {
    var environment = session.environment();
    var home = environment.variable("HOME").orElse(System.getProperty("user.home"));
    var config =
        environment.variable("XDG_CONFIG_HOME").map(Path::of).orElse(Path.of(home, ".config"));
    return config.resolve(
        "muster", "logins", URLEncoder.encode(session.server().toString(), UTF_8) + ".json");
  }

  private Tokens renew(Tokens saved) {
    var refreshToken = saved.refreshToken();
    if (refreshToken != null) {
      var form =
          Map.of(
              "grant_type",
              "refresh_token",
              "refresh_token",
              refreshToken,
              "client_id",
              saved.clientId());
      var answer = new Provider(session.web()).post(saved.tokenEndpoint(), form);
      if (answer.hasNonNull("access_token")) {
        var now = session.environment().clock().instant();
        var renewed =
            Tokens.from(answer, saved.tokenEndpoint(), saved.clientId(), refreshToken, now);
        save(renewed);
        return renewed;
      }
    }
    throw Failure.negative("login_expired", "It has expired.");
  }
}
