package io.muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  private final Shell shell = new Shell();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check", "submit", "search", "show", "history", "keygen", "sign", "verify", "publish",
        "resolve", "yank", "login"
      })
  void eachCommandHasExamplesCompletionAndAPlaceInTheManual(String command) throws IOException {
    var help = shell.muster(command + " --help");

    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("Examples:\n  muster " + command, "--json");
    assertThat(shell.muster("completion").out()).contains("_picocli_muster_" + command);
    assertThat(Files.readString(Path.of("../docs/cli.md"))).contains("| `" + command);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                  | Missing required subcommand
          chek                                | muster check
          check                               | FILE
          check missing.json                  | no such file
          check cards/missing                 | no such file
          check .                             | Cannot read
          submit                              | at least one URL
          search --limit many                 | --limit
          search --server ftp://a.example     | must be a URL
          show https://                       | neither
          resolve 12                          | AGENT_ID
          publish agent.json --unsigned       | https:// URL
          keygen --alg HS256                  | --alg
          """)
  void badUsageIsTwoAndNamesTheCause(String line, String cause) {
    try (var server = new StubServer()) {
      shell.variables.put("MUSTER_SERVER", server.url());
      var run = shell.muster(line);

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains(cause).doesNotContain("\tat ", "Exception");
      assertThat(server.requests).isEmpty();
    }
  }

  @Test
  void aServerThatIsDownIsNamed() {
    var server = new StubServer();
    server.close();

    var run = shell.muster("--json search --server " + server.url());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.at("/error/code")).isEqualTo("server_unreachable");
    assertThat(run.err()).contains("Cannot connect to " + server.url());
  }

  @Test
  void aTokenIsNotSentInTheClear() throws IOException {
    shell.write("hosts", "127.0.0.1 plain.example # a comment");
    shell.variables.put("MUSTER_TOKEN", "t0ken");
    try (var server = new StubServer()) {
      var line =
          "search --hosts-file hosts --server "
              + server.url().replace("localhost", "plain.example");

      assertThat(shell.muster(line).err()).contains("plain HTTP");
      assertThat(server.requests).isEmpty();
      shell.muster(line + " --allow-http");
      assertThat(server.requests)
          .extracting(StubServer.Request::authorization)
          .containsExactly("Bearer t0ken");
    }
  }
}
