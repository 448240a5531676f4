package io.muster.crawler.budget;

import static io.muster.crawler.Registry.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.muster.crawler.Lane;
import io.muster.events.CallVerified.HostBusy;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HostBudgetTest extends CrawlerTest {

  @Inject HostBudget budget;

  @Test
  void theWindowSlides() {
    var site = siteWithCard();
    served(registry.check(site.cardUrl()));
    clock.advance(Duration.ofSeconds(45));
    spend(site.host(), 29);

    assertThat(registry.answerTo(registry.askToCheck(site.cardUrl()))).isEqualTo(new HostBusy(15));
    clock.advance(Duration.ofSeconds(15));
    served(registry.check(site.cardUrl()));
    assertThat(registry.answerTo(registry.askToCheck(site.cardUrl()))).isEqualTo(new HostBusy(45));
    assertThat(site.visits(CARD_PATH)).hasSize(2);
  }

  @Test
  void aHostWithManyCardsGetsThirtyAMinuteAndAskingAgainAddsNothing() {
    var site = web.site("many").raw("/card", request -> request.response().end(CARD));
    var requests =
        IntStream.range(0, 70)
            .mapToObj(n -> registry.submission(site.url("/card?n=" + n)))
            .toList();
    requests.forEach(registry::send);

    awaitAnswered(30, 70);
    assertThat(site.visits("/card")).hasSize(30);
    requests.stream()
        .filter(r ->
            tables.count("schedule WHERE state = 'waiting' AND card_url = '" + r.cardUrl() + "'")
                == 1)
        .forEach(registry::send);
    served(registry.submit(siteWithCard().cardUrl()).fetch());
    clock.advance(Duration.ofSeconds(62));
    awaitAnswered(61, 71);
    assertThat(site.visits("/card")).hasSize(60);
    clock.advance(Duration.ofSeconds(62));
    awaitAnswered(71, 71);

    assertThat(site.visits("/card")).hasSize(70);
    assertThat(site.visits(ROBOTS)).hasSize(1);
  }

  @Test
  void aRedirectCountsAgainstItsTarget() {
    var target = siteWithCard();
    var source = web.site("source").redirect(CARD_PATH, target.cardUrl());
    spend(target.host(), 30);

    assertThat(registry.answerTo(registry.askToCheck(source.cardUrl())))
        .isEqualTo(new HostBusy(60));
    assertThat(target.visits(CARD_PATH)).isEmpty();
  }

  @Test
  void onlyQuietHostsAreForgotten() {
    spend("quiet.example", 1);
    clock.advance(Duration.ofSeconds(61));
    spend("busy.example", 1);

    budget.forgetQuietHosts();

    assertThat(tables.count("host_budget")).isOne();
    assertThat(tables.count("host_budget WHERE host = 'busy.example'")).isOne();
  }

  private void spend(String host, int checks) {
    IntStream.range(0, checks).forEach(_ -> budget.spend(host, Lane.CALL));
  }

  private void awaitAnswered(int answered, int of) {
    var putOff = "schedule WHERE state = 'waiting' AND due_at > '%s'".formatted(clock.instant());
    eventually()
        .untilAsserted(() -> {
          assertThat(tables.count("schedule WHERE state = 'resting'")).isEqualTo(answered);
          assertThat(tables.count(putOff)).isEqualTo(of - answered);
        });
  }
}
