package io.muster.system.bench.rows;

import io.muster.api.Json;
import io.muster.api.areg.Receipt;
import io.muster.api.areg.YankRequest;
import io.muster.system.bench.Bench;
import io.muster.system.bench.Poster;
import io.muster.system.bench.Row;
import io.muster.system.bench.WriteLoad;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Checks, yanks and the account agent, each with little warm-up. */
public final class OtherWrites implements Row {
  private static final String ACCOUNT_AGENT = "/account?A2A-Version=1.0";
  // Under an account's limit for a minute.
  private static final int CALLS_OF_EACH_ACCOUNT = 500;

  @Override
  public String name() {
    return "other-writes";
  }

  @Override
  public void run(Bench bench) throws Exception {
    var stack = bench.stack();
    var registry = Poster.toRegistryOf(stack);
    int count = bench.writes() / 5;
    var urls = bench.listings().served().stream().limit(count).toList();
    bench
        .report()
        .rate(
            "Check a card", WriteLoad.measure(stack, urls, url -> check(registry, url), () -> {}));

    var doomed = new ArrayList<String>();
    var agent = stack.agent("yanked");
    for (int n = 0; n < count / 2; n++) {
      var draft =
          new TestAgent("yanked", agent.site(), UUID.randomUUID(), agent.key()).version("1.0.0");
      doomed.add(
          "/v1/entries/"
              + Json.read(
                      registry.send("POST", "/v1/entries", Json.write(draft), 201), Receipt.class)
                  .registryId());
    }
    var admin = stack.admin().at(stack.url("registry"));
    bench
        .report()
        .rate(
            "Yank",
            WriteLoad.measure(
                stack,
                doomed,
                path -> admin.send("DELETE", path, new YankRequest("benchmark")).expect(200),
                () -> {}));

    var calls =
        Stream.generate(() -> approvedAgent(stack))
            .limit(4)
            .flatMap(each -> Collections.nCopies(CALLS_OF_EACH_ACCOUNT, each).stream())
            .toList();
    bench
        .report()
        .rate(
            "Account agent: get_profile",
            WriteLoad.measure(stack, calls, OtherWrites::getProfile, () -> {}));
  }

  static void check(Poster registry, String url) {
    var report =
        registry.send("GET", "/v1/directory/check?url=" + Caller.encode(url), new byte[0], 200);
    require(report, "\"result\":\"valid\"");
  }

  private static Poster approvedAgent(Stack stack) {
    var account =
        stack
            .anyone()
            .post(ACCOUNT_AGENT, message(Map.of("skill", "register_agent", "name", "Bench")))
            .expect(200)
            .json()
            .at("/result/task/artifacts/0/parts/1/data");
    stack
        .admin()
        .put("/v1/accounts/" + account.path("account_id").asText() + "/approval", null)
        .expect(200);
    return new Poster(stack.url("registry"), account.path("agent_token").asText());
  }

  private static void getProfile(Poster agent) {
    require(
        agent.send("POST", ACCOUNT_AGENT, message(Map.of("skill", "get_profile")), 200),
        "approved");
  }

  private static byte[] message(Map<String, String> data) {
    var message =
        Map.of("messageId", "1", "role", "ROLE_USER", "parts", List.of(Map.of("data", data)));
    return Json.write(
        Map.of(
            "jsonrpc",
            "2.0",
            "id",
            1,
            "method",
            "SendMessage",
            "params",
            Map.of("message", message)));
  }

  private static void require(String answer, String text) {
    if (!answer.contains(text)) {
      throw new IllegalStateException("A wrong answer: " + answer);
    }
  }
}
