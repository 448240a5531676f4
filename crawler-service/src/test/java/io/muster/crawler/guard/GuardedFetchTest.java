package io.muster.crawler.guard;

import static io.muster.cards.ProblemCode.ADDRESS_BLOCKED;
import static io.muster.cards.ProblemCode.DNS_FAILED;
import static io.muster.cards.ProblemCode.URL_INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.crawler.CrawlerTest;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GuardedFetchTest extends CrawlerTest {

  @Test
  void anAnonymousCallerReachesNoAllowedNetworkEvenOverAWarmConnection() {
    var site = siteWithCard();
    served(registry.check(site.cardUrl()));
    var visits = site.visits().size();

    assertFails(registry.checkAnonymously(site.cardUrl()), URL_INVALID);
    var blocked = assertFails(registry.checkAnonymously("https://" + site.host()), ADDRESS_BLOCKED);

    assertThat(blocked.message()).doesNotContain("127.");
    assertThat(site.visits()).hasSize(visits);
  }

  @Test
  void oneForbiddenAddressAmongAllowedOnesBlocksTheHost() {
    var site = siteWithCard().pointAt("127.0.0.1", FORBIDDEN_ADDRESS);

    assertFails(registry.check(site.cardUrl()), ADDRESS_BLOCKED);
    assertThat(site.visits()).isEmpty();
  }

  @Test
  void aRefreshIsGuardedLikeTheFirstFetch() {
    var site = siteWithCard();
    var first = registry.submit(site.cardUrl());

    site.pointAt(FORBIDDEN_ADDRESS);

    assertFails(registry.following(first).fetch(), ADDRESS_BLOCKED);
  }

  @Test
  void everyRedirectIsGuarded() {
    var inside = siteWithCard().pointAt(FORBIDDEN_ADDRESS);
    var site =
        web.site("lure")
            .redirect("/name", inside.cardUrl())
            .redirect("/literal", "https://127.0.0.1:" + web.port() + "/")
            .redirect("/plain", inside.plainUrl(CARD_PATH))
            .redirect("/file", "file:///card.json");
    var viaRobots = siteWithCard().redirect(ROBOTS, inside.url(ROBOTS));

    assertFails(registry.check(site.url("/name")), ADDRESS_BLOCKED);
    assertFails(registry.check(site.url("/literal")), URL_INVALID);
    assertFails(registry.check(site.url("/plain")), URL_INVALID);
    assertFails(registry.check(site.url("/file")), URL_INVALID);
    assertFails(registry.check(viaRobots.cardUrl()), ADDRESS_BLOCKED);
    assertThat(inside.visits()).isEmpty();
  }

  @Test
  void aNameWithoutAnAddressIsNotHeldAgainstTheHostOnceItHasOne() {
    var site = siteWithCard().pointAt();
    assertFails(registry.check(site.cardUrl()), DNS_FAILED);

    site.pointAt("127.0.0.1");

    served(registry.check(site.cardUrl()));
  }
}
