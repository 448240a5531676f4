package io.muster.system.resilience;

import static io.muster.system.resilience.Trial.patiently;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.embedded.Loopback;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Launch;
import io.muster.system.harness.Replica;
import io.muster.system.harness.Stack;
import io.muster.testing.Scratch;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/** Two replicas of every service, each restarted in turn while clients read and submit. */
final class RollingRestart {
  private static final int HOST_BUDGET = 30;

  private record Second(Launch launch, int port) {}

  private final Trial trial;
  private final Map<String, Second> seconds = new HashMap<>();
  private volatile boolean rolling = true;

  RollingRestart(Trial trial) {
    this.trial = trial;
  }

  void goesUnnoticed() {
    try {
      Stack.SERVICES.forEach(service -> startSecond(service, Loopback.freePort()));
      trial.awaitRecovery();
      aYankIsSeenByBothAtOnce();
      var crowdedHostVisits = submitMoreThanAHostsBudget();
      var reads =
          List.of(keepReading("registry", "/v1/entries"), keepReading("search", "/v1/search"));
      var submitted =
          CompletableFuture.supplyAsync(this::keepSubmitting, Thread::startVirtualThread);

      Stack.SERVICES.forEach(this::restartBoth);
      rolling = false;

      var urls = submitted.join();
      trial.awaitSettled(urls);
      System.out.printf(
          "  %d reads and %d submissions during eight restarts%n",
          reads.stream().mapToInt(CompletableFuture::join).sum(), urls.size());
      assertThat(urls.stream().filter(url -> fetchesOf(url) != 1)).as("not fetched once").isEmpty();
      patiently().until(() -> crowdedHostVisits.size() > HOST_BUDGET);
      var times = List.copyOf(crowdedHostVisits);
      // The budget counts a check when it starts, a little before the card is asked for.
      assertThat(Duration.ofNanos(times.get(HOST_BUDGET) - times.getFirst()))
          .isGreaterThan(Duration.ofSeconds(55));
    } finally {
      rolling = false;
      seconds.values().forEach(second -> second.launch().close());
    }
  }

  private void restartBoth(String service) {
    long first = trial.stack.process(service).pid();
    ProcessHandle.of(first).orElseThrow().destroy();
    patiently()
        .until(() -> trial.stack.process(service).pid() != first && isReady(trial.at(service)));
    var second = requireNonNull(seconds.get(service));
    second.launch().close();
    startSecond(service, second.port());
  }

  private void startSecond(String service, int port) {
    var index = "muster.search.index-dir=" + Scratch.folder("index");
    var launch =
        service.equals("search")
            ? Replica.of(trial.stack, service, "quarkus.http.port=" + port, index)
            : Replica.of(trial.stack, service, "quarkus.http.port=" + port);
    seconds.put(service, new Second(launch, port));
    patiently().until(() -> isReady(both(service).getLast()));
  }

  private void aYankIsSeenByBothAtOnce() {
    var agent = trial.stack.agent("billing");
    var registries = both("registry");
    for (int n = 0; n < 20; n++) {
      var writer = registries.get(n % 2);
      var reader = registries.get(1 - n % 2);
      var draft = agent.version("1." + n + ".0");
      patiently().until(() -> !writer.post("/v1/entries", draft).at("/registry_id").isEmpty());
      var id = reader.resolve(agent).registryId();
      assertThat(reader.get("/v1/entries").text()).contains(id.toString());

      writer.send("DELETE", "/v1/entries/" + id, Map.of("yank_reason", "leaks")).expect(200);

      reader.get("/v1/resolve/" + agent.id() + "/1." + n + ".0").expect(410);
      assertThat(reader.get("/v1/entries").text()).doesNotContain(id.toString());
    }
  }

  /** Returns the times at which the host is asked for a card. */
  private Queue<Long> submitMoreThanAHostsBudget() {
    var agent = trial.stack.agent("crowded");
    var card = Json.text(agent.card());
    var times = new ConcurrentLinkedQueue<Long>();
    for (int n = 0; n < HOST_BUDGET + 15; n++) {
      var path = "/cards/" + n;
      agent
          .site()
          .raw(
              path,
              request -> {
                times.add(System.nanoTime());
                request.response().putHeader("Content-Type", "application/json").end(card);
              });
      trial.submit(agent.site().url(path));
    }
    return times;
  }

  /** As a load balancer does, it asks only a replica that has just said that it is ready. */
  private CompletableFuture<Integer> keepReading(String service, String path) {
    var replicas = both(service);
    return CompletableFuture.supplyAsync(
        () -> {
          int reads = 0;
          while (rolling) {
            var ready = replicas.stream().filter(RollingRestart::isReady).toList();
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            for (var replica : ready) {
              assertThat(replica.get(path).expect(200).json().path("total").asInt()).isPositive();
              reads++;
            }
          }
          return reads;
        },
        Thread::startVirtualThread);
  }

  private List<String> keepSubmitting() {
    var urls = new ArrayList<String>();
    while (rolling) {
      for (var url : trial.cards(10)) {
        trial.submit(url);
        urls.add(url);
        LockSupport.parkNanos(Duration.ofMillis(150).toNanos());
      }
    }
    return urls;
  }

  private int fetchesOf(String url) {
    var parts = URI.create(url);
    return trial.stack.web().host(parts.getHost()).visits(parts.getPath()).size();
  }

  private List<Caller> both(String service) {
    var port = requireNonNull(seconds.get(service)).port();
    return List.of(trial.at(service), trial.admin.at("http://" + Loopback.HOST + ":" + port));
  }

  private static boolean isReady(Caller replica) {
    try {
      return replica.get("/q/health/ready").status() == 200;
    } catch (UncheckedIOException _) {
      return false;
    }
  }
}
