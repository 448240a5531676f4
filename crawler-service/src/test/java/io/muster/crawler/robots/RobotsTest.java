package io.muster.crawler.robots;

import static io.muster.cards.ProblemCode.CARD_NOT_FOUND;
import static io.muster.cards.ProblemCode.ROBOTS_DISALLOWED;
import static java.time.temporal.ChronoUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RobotsTest extends CrawlerTest {

  private static final String KEEP_OUT = "User-agent: MusterBot\nDisallow: /\n";

  @Inject RobotsStore store;

  @Test
  void rulesAreKeptForADay() {
    var site = siteWithCard();
    served(registry.check(site.cardUrl()));
    site.robots(KEEP_OUT);

    clock.advance(Duration.ofHours(23));
    served(registry.check(site.cardUrl()));
    clock.advance(Duration.ofHours(1));
    var refusal = registry.check(site.cardUrl());

    var tomorrow = clock.instant().plus(Duration.ofDays(1)).truncatedTo(SECONDS);
    assertThat(assertFails(refusal, ROBOTS_DISALLOWED).message()).contains(tomorrow.toString());
    assertThat(failed(refusal).optedOut()).isTrue();
    assertThat(site.visits(ROBOTS)).hasSize(2);
    assertThat(site.visits(CARD_PATH)).hasSize(2);
  }

  @Test
  void aServerErrorDisallowsEverythingForFiveMinutesButIsNoOptOut() {
    var site = siteWithCard().status(ROBOTS, 503);
    assertThat(failed(registry.check(site.cardUrl())).optedOut()).isFalse();
    site.status(ROBOTS, 403);

    assertFails(registry.check(site.cardUrl()), ROBOTS_DISALLOWED);
    assertThat(site.visits()).hasSize(1);
    clock.advance(Duration.ofMinutes(5));
    served(registry.check(site.cardUrl()));
  }

  @Test
  void anEndlessFileIsReadUpToTheLimit() {
    var silent = siteWithCard().endless(ROBOTS);
    var strict = siteWithCard().robots(KEEP_OUT + "# padding\n".repeat(20_000));

    served(registry.check(silent.cardUrl()));
    assertFails(registry.check(strict.cardUrl()), ROBOTS_DISALLOWED);
  }

  @Test
  void coversEveryHopOfARedirect() {
    var target = siteWithCard().robots(KEEP_OUT);
    var source = web.site("source").redirect(CARD_PATH, target.cardUrl());

    assertFails(registry.check(source.cardUrl()), ROBOTS_DISALLOWED);
    assertThat(target.visits(CARD_PATH)).isEmpty();
  }

  @Test
  void mayItselfRedirectToAnotherHost() {
    var rules = web.site("www").robots(KEEP_OUT);
    var site = siteWithCard().redirect(ROBOTS, rules.url(ROBOTS));

    assertFails(registry.check(site.cardUrl()), ROBOTS_DISALLOWED);
  }

  @Test
  void aRuleAgainstTheLegacyPathWithdrawsOnlyACardThatWasThere() {
    var rule = "User-agent: *\nDisallow: " + LEGACY_PATH;
    var current = siteWithCard();
    var legacy = web.site("legacy").serve(LEGACY_PATH, CARD);
    registry.submit(current.cardUrl());
    registry.submit(legacy.cardUrl());
    current.robots(rule).remove(CARD_PATH);
    legacy.robots(rule);

    clock.advance(Duration.ofDays(2));

    assertFails(registry.nextCheckOf(current.cardUrl()).fetch(), CARD_NOT_FOUND);
    assertThat(failed(registry.nextCheckOf(legacy.cardUrl()).fetch()).optedOut()).isTrue();
  }

  @Test
  void expiredReadingsAreDeleted() {
    registry.check(siteWithCard().cardUrl());
    clock.advance(Duration.ofDays(1));
    registry.check(siteWithCard().cardUrl());

    store.forgetExpired();

    assertThat(tables.count("robots")).isOne();
  }
}
