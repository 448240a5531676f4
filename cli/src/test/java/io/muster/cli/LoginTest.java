package io.muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cli.StubServer.Answer;
import io.muster.cli.StubServer.Request;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoginTest {
  private static final String DISCOVERY = "/.well-known/openid-configuration";
  private static final Answer GRANTED =
      new Answer(200, "{'access_token':'first','expires_in':300,'refresh_token':'again'}");

  @AutoClose private final StubServer registry = new StubServer();
  @AutoClose private final StubServer provider = new StubServer();
  private final Shell shell = new Shell();

  @BeforeEach
  void offerTheDeviceFlow() {
    shell.variables.put("MUSTER_SERVER", registry.url());
    registry.answer("/v1/auth", "{'issuer':'" + provider.url() + "/','client_id':'muster-cli'}");
    provider.answer(
        DISCOVERY,
        "{'device_authorization_endpoint':'URL/device','token_endpoint':'URL/token'}"
            .replace("URL", provider.url()));
    provider.answer(
        "/device",
        "{'device_code':'dc','user_code':'WXYZ','verification_uri':'https://sso.example/go','interval':1}");
  }

  @Test
  void waitsForTheUserAndThenSendsTheTokenToThatServerAlone() throws IOException {
    provider.answer("/token", new Answer(400, "{'error':'authorization_pending'}"), GRANTED);

    var login = shell.muster("login --json");

    assertThat(login.status()).isZero();
    assertThat(login.err()).contains("https://sso.example/go", "WXYZ");
    assertThat(login.out() + login.err()).doesNotContain("first");
    assertThat(provider.requests.getLast().body())
        .contains("device_code=dc", "client_id=muster-cli");
    assertThat(shell.mode(login.at("/file"))).isEqualTo("rw-------");
    assertThat(tokenSentTo(registry)).isEqualTo("Bearer first");
    assertThat(tokenSentTo(provider)).isNull();
    assertThat(shell.muster("login").err()).contains("--force");
  }

  @Test
  void renewsAnExpiredTokenUntilTheProviderRefuses() {
    provider.answer(
        "/token",
        GRANTED,
        new Answer(200, "{'access_token':'second','expires_in':300}"),
        new Answer(400, "{'error':'invalid_grant'}"));
    shell.muster("login");

    shell.clock = Clock.offset(shell.clock, Duration.ofMinutes(10));
    assertThat(tokenSentTo(registry)).isEqualTo("Bearer second");
    assertThat(tokenSentTo(registry)).isEqualTo("Bearer second");

    shell.clock = Clock.offset(shell.clock, Duration.ofMinutes(10));
    assertThat(tokenSentTo(registry)).isNull();
    assertThat(provider.requests)
        .extracting(Request::body)
        .last()
        .asString()
        .contains("refresh_token=again");
  }

  @Test
  void aDeniedLoginSavesNothing() {
    provider.answer("/token", new Answer(400, "{'error':'access_denied'}"));

    var login = shell.muster("login");

    assertThat(login.status()).isEqualTo(1);
    assertThat(login.err()).contains("access_denied");
    assertThat(shell.folder).isEmptyDirectory();
  }

  @Test
  void aProviderWithoutTheFlowPointsToTheTokenCommand() {
    provider.answer(DISCOVERY, "{}");

    assertThat(shell.muster("login").err()).contains("muster token");
  }

  private String tokenSentTo(StubServer server) {
    shell.muster("search --server " + server.url());
    return server.requests.getLast().authorization();
  }
}
