package io.muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cli.StubServer.Answer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SubmitTest {
  private static final String ROUTE = "/v1/directory/submissions";

  @AutoClose private final StubServer server = new StubServer();
  private final Shell shell = new Shell();

  @BeforeEach
  void useServer() {
    shell.variables.put("MUSTER_SERVER", server.url());
  }

  @Test
  void aListIsReadAsPeopleSaveItAndABadLineStopsNoOther() throws IOException {
    server.answer(ROUTE, state(202, "listed"));
    shell.write(
        "urls.txt",
        "\uFEFF# ours\r\nURL\r\n a.example\u00a0\r\n\r\nhttps://A.example/\r\nb.example/x,Billing\r\nc.example");

    var run = shell.muster("submit --file urls.txt");

    assertThat(server.requests)
        .extracting(StubServer.Request::body)
        .containsExactlyInAnyOrder(
            "{\"url\":\"https://a.example/.well-known/agent-card.json\"}",
            "{\"url\":\"https://c.example/.well-known/agent-card.json\"}");
    assertThat(run.out()).contains("Line 2: ", "Line 6: ", "2 listed, 2 failed.");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aListThatIsNotUtf8IsRefusedWhole() throws IOException {
    Files.writeString(shell.folder.resolve("urls.txt"), "a.example", StandardCharsets.UTF_16);

    assertThat(shell.muster("submit -f urls.txt").err()).contains("not UTF-8");
    assertThat(server.requests).isEmpty();
  }

  @Test
  void waitsOutARateLimitAndThenTheCheckBehindAProgressBar() {
    server.answer(
        ROUTE,
        new Answer(429, ""),
        state(202, "pending"),
        state(200, "pending"),
        state(200, "listed"));
    shell.interactive = true;

    var run = shell.muster("submit a.example --json");

    assertThat(run.status()).isZero();
    assertThat(run.at("/submissions/0/state")).isEqualTo("listed");
    assertThat(run.err()).contains("Waiting", "Checking [", "] 1/1");
  }

  @Test
  void givesUpOnAnAnswerThatNeverComes() {
    server.answer(ROUTE, state(202, "pending"));

    var run = shell.muster("submit a.example --timeout 1");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("1 pending.");
    assertThat(run.err()).isEmpty();
    assertThat(shell.muster("submit a.example --no-wait").status()).isZero();
  }

  private static Answer state(int status, String state) {
    return new Answer(status, "{'url':'https://a.example/','state':'" + state + "','problems':[]}");
  }
}
