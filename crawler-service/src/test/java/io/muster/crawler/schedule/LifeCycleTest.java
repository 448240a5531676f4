package io.muster.crawler.schedule;

import static io.muster.events.Reach.ALLOWED_NETWORKS;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.muster.events.CrawlFetched;
import io.muster.events.CrawlRequested;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Days pass on the test's clock. */
@QuarkusTest
class LifeCycleTest extends CrawlerTest {

  @Inject Dispatcher dispatcher;

  @Test
  void aHealthyCardIsCheckedAboutDaily() {
    var checks = follow(registry.submit(siteWithCard().cardUrl()), 6);

    assertThat(checks).extracting(CrawlFetched::requestedAt).containsOnlyNulls();
    assertThat(checks).extracting(CrawlFetched::reach).containsOnly(ALLOWED_NETWORKS);
    assertThat(checks)
        .extracting(LifeCycleTest::pause)
        .allSatisfy(pause -> assertThat(pause).isBetween(ofHours(21), ofHours(27)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aDeadCardBacksOffToAWeekAndIsDroppedNinetyDaysAfterItIsGone() {
    var site = siteWithCard();
    var listed = registry.submit(site.cardUrl());
    site.status(CARD_PATH, 500);

    var checks = follow(listed, 100);

    var goneAt = listed.checkedAt().plus(ofDays(30));
    assertThat(checks.subList(0, 5))
        .extracting(check -> pause(check).toDays())
        .containsExactly(1L, 2L, 4L, 7L, 7L);
    assertThat(checks)
        .anyMatch(c ->
            Duration.between(goneAt, c.checkedAt()).toDays() == 0
                && !c.checkedAt().isBefore(goneAt));
    assertThat(checks.getLast().checkedAt())
        .isBetween(goneAt.plus(ofDays(83)), goneAt.plus(ofDays(90)));
    assertThat(tables.count("schedule")).isZero();
    assertThat(tables.count("stored_card")).isZero();
  }

  @Test
  void oneSuccessEndsTheBackoff() {
    var site = siteWithCard();
    var listed = registry.submit(site.cardUrl());
    site.status(CARD_PATH, 500);
    var failing = follow(listed, 4).getLast();

    site.serveCard(CARD);
    var recovered = follow(failing, 1).getLast();
    site.status(CARD_PATH, 500);

    assertThat(cardOf(recovered.fetch())).isEqualTo(CARD);
    assertThat(pause(follow(recovered, 1).getLast()).toDays()).isOne();
  }

  @Test
  void retryAfterLengthensTheBackoffUpToAMonthAndNeverShortensIt() {
    assertThat(pauseAfterBeingTold("864000")).isEqualTo(ofDays(10));
    assertThat(pauseAfterBeingTold("Fri, 31 Dec 2999 23:59:59 GMT")).isEqualTo(ofDays(30));
    assertThat(pauseAfterBeingTold("5").toDays()).isOne();
  }

  @Test
  void aFailedSubmissionDoesNotPutOffTheScheduledCheck() {
    var site = siteWithCard();
    var listed = registry.submit(site.cardUrl());
    site.status(CARD_PATH, 500);
    clock.advance(ofHours(20));

    assertThat(registry.submit(site.cardUrl()).nextCheckAt()).isEqualTo(listed.nextCheckAt());
  }

  @Test
  void aCardThatOptsOutIsTriedWeeklyForNinetyDaysAndItsBytesAreDropped() {
    var site = siteWithCard();
    var listed = registry.submit(site.cardUrl());
    site.robots("User-agent: *\nDisallow: /");
    clock.advance(ofDays(2));
    var optedOut = registry.nextCheckOf(listed.cardUrl());

    assertThat(pause(optedOut)).isEqualTo(ofDays(7));
    assertThat(tables.count("stored_card")).isZero();
    assertThat(follow(optedOut, 100)).hasSize(12);
    assertThat(site.visits(CARD_PATH)).hasSize(1);
  }

  @Test
  void aUrlThatNeverGaveACardIsAnsweredOnceAndNotKept() {
    assertThat(registry.submit(web.site("empty").cardUrl()).nextCheckAt()).isNull();
    assertThat(tables.count("schedule")).isZero();
  }

  @Test
  void afterAMoveTheTargetIsCheckedDailyAndTheSourceWeekly() {
    var source = siteWithCard();
    var target = web.site("target").serve(LEGACY_PATH, CARD);
    registry.submit(source.cardUrl());
    source.redirect(CARD_PATH, 301, target.url(LEGACY_PATH));

    var moved = registry.submit(source.cardUrl());
    clock.advance(ofHours(27));

    assertThat(served(moved.fetch()).cardUrl()).isEqualTo(target.cardUrl());
    assertThat(pause(moved)).isEqualTo(ofDays(7));
    assertThat(cardOf(registry.nextCheckOf(target.cardUrl()).fetch())).isEqualTo(CARD);
  }

  @Test
  void aUrlThatOnlyEverRedirectedIsNotKeptButItsTargetIs() {
    var target = siteWithCard();
    var source = web.site("short").redirect(CARD_PATH, target.cardUrl());

    assertThat(registry.submit(source.cardUrl()).nextCheckAt()).isNull();

    assertThat(tables.count("schedule")).isOne();
    assertThat(tables.count("schedule WHERE card_url = '" + target.cardUrl() + "'")).isOne();
  }

  @Test
  void aCrawlerThatLostItsDatabaseGoesOnWithAFailingListing() {
    var url = web.site("down").cardUrl();

    registry.send(
        new CrawlRequested(url, null, ALLOWED_NETWORKS, clock.instant().minus(ofDays(40))));

    assertThat(pause(registry.nextCheckOf(url))).isEqualTo(ofDays(7));
  }

  private Duration pauseAfterBeingTold(String retryAfter) {
    var site = siteWithCard();
    var listed = registry.submit(site.cardUrl());
    site.raw(
        CARD_PATH, r -> r.response().setStatusCode(429).putHeader("Retry-After", retryAfter).end());
    return pause(follow(listed, 1).getLast());
  }

  /** The next checks, as many as there are up to a limit. */
  private List<CrawlFetched> follow(CrawlFetched check, int most) {
    var checks = new ArrayList<CrawlFetched>();
    while (checks.size() < most && check.nextCheckAt() != null) {
      clock.set(check.nextCheckAt());
      dispatcher.wake();
      check = registry.nextCheckOf(check.cardUrl());
      checks.add(check);
    }
    return checks;
  }

  private static Duration pause(CrawlFetched check) {
    return Duration.between(check.checkedAt(), check.nextCheckAt());
  }
}
