package io.muster.crawler.schedule;

import static io.muster.crawler.Registry.eventually;
import static io.muster.events.Reach.ALLOWED_NETWORKS;
import static io.muster.events.Reach.PUBLIC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.muster.embedded.web.Site;
import io.muster.events.CrawlRequested;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Promise;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RequestsTest extends CrawlerTest {

  @Inject EventSender sender;
  @Inject Dispatcher dispatcher;
  @Inject Schedule schedule;

  @TestHTTPResource("/q/metrics")
  URL metrics;

  @TestHTTPResource("/q/health")
  URL health;

  private final Promise<Void> released = Promise.promise();

  @Test
  void askingAgainDuringTheCheckAddsNothing() {
    var site = heldSite(200);
    var request = startCheck(site);

    registry.send(request);
    registry.send(new CrawlRequested(site.cardUrl(), null, ALLOWED_NETWORKS, null));
    awaitRequestsRead(site);
    released.complete();

    assertThat(registry.nextCheckOf(site.cardUrl()).requestedAt()).isEqualTo(request.requestedAt());
    assertThat(tables.count("schedule WHERE state = 'resting'")).isOne();
    assertThat(site.visits(CARD_PATH)).hasSize(1);
  }

  @Test
  void aRequestThatWasAnsweredIsAnsweredAgain() {
    var request = registry.send(registry.submission(siteWithCard().cardUrl()));
    var first = registry.nextCheckOf(request.cardUrl());

    registry.send(request);

    var second = registry.nextCheckOf(request.cardUrl());
    assertThat(second.requestedAt()).isEqualTo(request.requestedAt());
    assertThat(second.checkedAt()).isAfter(first.checkedAt());
  }

  @Test
  void aSubmissionDuringACheckGetsOneOfItsOwnEvenIfTheFirstFails() {
    var site = heldSite(500);
    var first = startCheck(site);
    var second = registry.send(registry.submission(site.cardUrl()));
    awaitRequestsRead(site);

    site.serveCard(CARD);
    released.complete();

    assertThat(registry.nextCheckOf(site.cardUrl()).requestedAt()).isEqualTo(first.requestedAt());
    var answer = registry.nextCheckOf(site.cardUrl());
    assertThat(answer.requestedAt()).isEqualTo(second.requestedAt());
    served(answer.fetch());
  }

  @Test
  void aLaterRequestWidensTheReachButNeverNarrowsIt() {
    var url = siteWithCard().cardUrl();
    var anonymous = new CrawlRequested(url, clock.instant(), PUBLIC, clock.instant());

    registry.send(anonymous);
    failed(registry.nextCheckOf(url).fetch());
    served(registry.submit(url).fetch());
    registry.send(anonymous);

    assertThat(registry.nextCheckOf(url).reach()).isEqualTo(ALLOWED_NETWORKS);
  }

  @Test
  void aStoppedUrlIsForgottenUntilItIsAskedForAgain() {
    var site = siteWithCard();
    registry.submit(site.cardUrl());

    registry.send(CrawlRequested.stop(site.cardUrl()));
    awaitRequestsRead(site);

    assertThat(tables.count("schedule") + tables.count("stored_card")).isZero();
    served(registry.submit(site.cardUrl()).fetch());
  }

  @Test
  void aCheckThatIsStoppedMidwayDoesNotPutItsUrlBack() {
    var site = heldSite(200);
    startCheck(site);

    registry.send(CrawlRequested.stop(site.cardUrl()));
    awaitRequestsRead(site);
    released.complete();

    registry.nextCheckOf(site.cardUrl());
    eventually().until(() -> read(metrics).contains("muster_crawler_checks_running 0.0"));
    assertThat(tables.count("schedule")).isZero();
  }

  @Test
  void ofAStopAndARepairInOneBatchTheLaterCounts() {
    var kept = new CrawlRequested(siteWithCard().cardUrl(), null, PUBLIC, clock.instant());
    var dropped = new CrawlRequested(siteWithCard().cardUrl(), null, PUBLIC, clock.instant());

    schedule.request(
        List.of(
            CrawlRequested.stop(kept.cardUrl()),
            kept,
            dropped,
            CrawlRequested.stop(dropped.cardUrl())));

    registry.nextCheckOf(kept.cardUrl());
    assertThat(tables.count("schedule")).isOne();
  }

  @Test
  void replicasThatClaimAtOnceNeverGetTheSameCheck() {
    var urls =
        IntStream.range(0, 400).mapToObj(n -> "https://unknown-" + n + ".example/card").toList();
    schedule.request(urls.stream().map(registry::submission).toList());

    var claimed = new ConcurrentLinkedQueue<String>();
    try (var replicas = Executors.newFixedThreadPool(4)) {
      for (var round = 0; round < 80; round++) {
        replicas.execute(() -> schedule.claim(5).forEach(claim -> claimed.add(claim.cardUrl())));
      }
    }

    assertThat(claimed).isNotEmpty().doesNotHaveDuplicates();
    // The running service is one more replica, and has answered the rest.
    eventually().until(() -> tables.count("schedule") == claimed.size());
    assertThat(claimed).allMatch(url -> registry.unreadAnswers(url) == 0);
  }

  @Test
  void aDeadReplicasCheckIsTakenOverWhenItsLeaseEnds() {
    var site = siteWithCard();
    var claimedAt = clock.instant();
    tables.execute(
        """
        INSERT INTO schedule (card_url, reach, state, due_at, requested_at, checked_at)
        VALUES ('%s', 'ALLOWED_NETWORKS', 'running', '%s', '%3$s', '%3$s')
        """
            .formatted(site.cardUrl(), claimedAt.plusSeconds(15), claimedAt));
    registry.submit(siteWithCard().cardUrl());
    assertThat(site.visits()).isEmpty();

    clock.advance(Duration.ofSeconds(15));

    assertThat(registry.nextCheckOf(site.cardUrl()).requestedAt()).isEqualTo(claimedAt);
  }

  @Test
  void aLivingReplicaKeepsItsClaim() {
    var site = heldSite(200);
    startCheck(site);

    clock.advance(Duration.ofSeconds(10));
    dispatcher.renewLeases();
    clock.advance(Duration.ofSeconds(10));
    registry.submit(siteWithCard().cardUrl());
    released.complete();

    registry.nextCheckOf(site.cardUrl());
    assertThat(site.visits(CARD_PATH)).hasSize(1);
  }

  @Test
  void aClaimThatWasTakenOverChangesNothingWhenItEndsLate() {
    var site = heldSite(500);
    startCheck(site);
    site.serveCard(CARD);

    tables.execute("UPDATE schedule SET due_at = checked_at");
    var takenOver = registry.nextCheckOf(site.cardUrl());
    released.complete();

    assertThat(registry.nextCheckOf(site.cardUrl()).checkedAt()).isBefore(takenOver.checkedAt());
    eventually().until(() -> read(metrics).contains("muster_crawler_checks_running 0.0"));
    assertThat(tables.count("schedule WHERE state = 'resting' AND failures = 0")).isOne();
  }

  @Test
  void aMalformedRequestIsADeadLetterAndBlocksNothing() {
    var site = siteWithCard();
    var malformed = new CrawlRequested("ftp://a.example", null, PUBLIC, null);
    sender.send(Topic.CRAWL_REQUESTED, site.host(), malformed).join();

    served(registry.submit(site.cardUrl()).fetch());

    assertThat(new String(registry.next(site.host()), UTF_8)).contains("ftp://a.example");
  }

  @Test
  void outcomesAreCountedAndTheServiceIsHealthy() throws IOException {
    registry.submit(web.site("empty").cardUrl());

    eventually()
        .until(() ->
            read(metrics).contains("muster_crawler_checks_total{outcome=\"card_not_found\"}"));
    assertThat(read(metrics)).contains("muster_crawler_lag_seconds 0.0");
    assertThat(read(health)).contains("Crawl dispatcher", "Database").doesNotContain("DOWN");
  }

  private Site heldSite(int status) {
    return web.site("held")
        .raw(
            CARD_PATH,
            r -> released.future().onSuccess(_ -> r.response().setStatusCode(status).end(CARD)));
  }

  private CrawlRequested startCheck(Site site) {
    var request = registry.send(registry.submission(site.cardUrl()));
    eventually().until(() -> !site.visits(CARD_PATH).isEmpty());
    return request;
  }

  /** A host's requests are read in order, so the answer to a later one shows that they were. */
  private void awaitRequestsRead(Site site) {
    registry.submit(site.url("/marker"));
  }

  private static String read(URL url) throws IOException {
    try (var in = url.openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
