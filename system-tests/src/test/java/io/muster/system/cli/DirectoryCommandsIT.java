package io.muster.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.CommandLineUser;
import io.muster.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class DirectoryCommandsIT {
  private final Stack stack = Stack.shared();
  private final Caller caller = stack.user("carol");
  private final CommandLineUser carol = new CommandLineUser(stack, caller);

  @Test
  void aCardFileIsSignedCheckedAndListedInFourCommands() throws IOException {
    var agent = stack.agent("ferry");
    var card = Files.write(carol.folder().resolve("card.json"), Json.write(agent.card()));

    carol.succeed("keygen");
    carol.succeed("sign", "card.json", "--jku", agent.keyUrl());
    agent
        .site()
        .serveCard(Files.readAllBytes(card))
        .serve(Site.KEYS_PATH, Files.readAllBytes(carol.folder().resolve("jwks.json")));
    var check = carol.succeed("check", agent.site().origin(), "--strict");
    var submit = carol.succeed("submit", agent.site().origin());

    assertThat(check).contains("own origin publishes", "0 errors, 0 warnings");
    assertThat(submit).contains("1 listed.");
    var id = caller.awaitIndexed(agent.cardUrl()).id().toString();
    var reader = carol.anonymous();
    assertThat(
            reader.succeed(
                "search",
                "ferry",
                "zeppelin",
                "--any",
                "--trait",
                "signed",
                "--host",
                agent.site().host(),
                "--facets"))
        .contains(id, "streaming (1)", "1 of 1.");
    assertThat(reader.succeed("show", id, "--card")).isEqualTo(Files.readString(card));
  }

  @Test
  void aListOfUrlsEndsInASummaryOfEachOutcome() throws IOException {
    var good = stack.agent("good");
    var leaky = stack.agent("leaky");
    var urls =
        List.of(
            good.serve(good.card()),
            leaky.serve(leaky.card().put("password", "hunter2")),
            stack.agent("absent").cardUrl(),
            "ftp://files.example");
    Files.write(carol.folder().resolve("urls.txt"), urls);

    var run = carol.run("submit", "--file", "urls.txt");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "secret_present /password",
            "card_not_found",
            "Line 4",
            "1 listed, 1 refused, 2 failed.")
        .doesNotContain("hunter2");
  }

  @Test
  void showAndHistoryTellWhatChangedAndKeepTheTerminalSafe() {
    var agent = stack.agent("ferry");
    var card = agent.card().put("name", "Ferry\033[2J");
    var url = agent.serveSigned(card);
    caller.list(url);
    card.withObject("/supportedInterfaces/0").put("url", "https://elsewhere.example/a2a");
    caller.list(agent.serve(card));

    assertThat(carol.succeed("show", url))
        .contains("Ferry", "https://elsewhere.example/a2a", "not signed")
        .doesNotContain("\033");
    assertThat(carol.succeed("history", url))
        .containsPattern("2 .* unsigned +endpoint, signature_lost");
    assertThat(carol.succeed("history", url, "2"))
        .contains(
            "changed /supportedInterfaces/0/url  [endpoint]",
            "+ \"https://elsewhere.example/a2a\"");
  }

  @Test
  void aNegativeAnswerIsOneAndABadFilterIsTwo() {
    var absent = stack.agent("absent");

    assertThat(carol.run("check", absent.cardUrl()).status()).isEqualTo(1);
    assertThat(carol.run("show", absent.cardUrl()).err()).contains("is not listed");
    assertThat(carol.run("search", "--host", absent.site().host()).status()).isEqualTo(1);
    assertThat(carol.run("search", "--sort", "price").status()).isEqualTo(2);
  }
}
