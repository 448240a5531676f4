package io.muster.crawler.checks;

import static io.muster.cards.ProblemCode.CARD_NOT_FOUND;
import static io.muster.cards.ProblemCode.HTTP_ERROR;
import static io.muster.cards.ProblemCode.URL_INVALID;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.Json;
import io.muster.cards.Problem;
import io.muster.cards.Registration;
import io.muster.crawler.CrawlerTest;
import io.muster.embedded.web.Site;
import io.muster.embedded.web.Visit;
import io.muster.events.CardFetch;
import io.muster.signatures.Algorithm;
import io.muster.signatures.KeySet;
import io.muster.signatures.SigningKey;
import io.quarkus.test.junit.QuarkusTest;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CardCheckTest extends CrawlerTest {

  private static final String KEYS = Site.KEYS_PATH;
  private static final String DOMAIN_FILE = "/.well-known/agent-registration.json";

  private final SigningKey key = SigningKey.generate(Algorithm.ES256);

  @Test
  void readsRobotsTheCardItsKeysAndTheDomainFileAndNothingElse() {
    var site = signedSite();
    site.serve(
        DOMAIN_FILE,
        "{\"registrations\": [{\"agentRegistry\": \"eip155:1:0xab\", \"agentId\": 7}]}");

    var card = served(registry.submit(site.cardUrl()).fetch());

    assertThat(site.visits())
        .extracting(Visit::path)
        .containsExactly(ROBOTS, CARD_PATH, KEYS, DOMAIN_FILE);
    assertThat(site.visits())
        .allSatisfy(visit -> {
          assertThat(visit.header("User-Agent"))
              .isEqualTo("MusterBot/1.0 (+https://muster.example/bot)");
          assertThat(visit.header("A2A-Version")).isEqualTo("1.0");
        });
    assertThat(card.registrations()).containsExactly(new Registration("eip155:1:0xab", "7"));
    assertThat(publishedKeys(card, site)).contains(key.kid());
    assertThat(card.warnings()).isEmpty();
  }

  @Test
  void oneConnectionServesAWholeCheck() {
    var connections = ConcurrentHashMap.newKeySet();
    var site = web.site("thrifty");
    for (var path : new String[] {ROBOTS, CARD_PATH, LEGACY_PATH, DOMAIN_FILE}) {
      site.raw(
          path,
          request -> {
            connections.add(request.connection());
            request.response().setStatusCode(path.equals(LEGACY_PATH) ? 200 : 404).end(CARD);
          });
    }

    served(registry.submit(site.cardUrl()).fetch());

    assertThat(site.visits()).hasSize(4);
    assertThat(connections).hasSize(1);
  }

  @Test
  void theLegacyPathIsTriedOnlyAfterA404() {
    var old = web.site("old").serve(LEGACY_PATH, CARD);
    var broken = web.site("broken").serve(LEGACY_PATH, CARD).status(CARD_PATH, 500);
    var removed = web.site("removed").serve(LEGACY_PATH, CARD).status(CARD_PATH, 410);

    var card = served(registry.check(old.cardUrl()));

    assertThat(card.cardUrl()).isEqualTo(old.cardUrl());
    assertThat(card.warnings()).extracting(Problem::code).containsExactly("legacy_path");
    assertFails(registry.check(old.url("/other.json")), CARD_NOT_FOUND);
    assertFails(registry.check(broken.cardUrl()), HTTP_ERROR);
    assertFails(registry.check(removed.cardUrl()), CARD_NOT_FOUND);
    assertFails(registry.check(web.site("empty").cardUrl()), CARD_NOT_FOUND);
  }

  @Test
  void afterA304TheStoredCardGoesOutWithFreshKeys() {
    var site = signedSite();
    var first = registry.submit(site.cardUrl());
    var rotated = SigningKey.generate(Algorithm.ES256);
    site.serve(KEYS, rotated.publicJwks());

    var second = registry.following(first);

    assertThat(site.visits(CARD_PATH).getLast().header("If-None-Match")).isNotNull();
    assertThat(cardOf(second.fetch())).isEqualTo(cardOf(first.fetch()));
    assertThat(publishedKeys(second.fetch(), site)).contains(rotated.kid());
  }

  @Test
  void lastModifiedMakesARequestConditionalToo() {
    var date = "Tue, 01 Dec 2026 10:00:00 GMT";
    var site =
        web.site("dated")
            .raw(
                CARD_PATH,
                request -> {
                  if (date.equals(request.getHeader("If-Modified-Since"))) {
                    request.response().setStatusCode(304).end();
                  } else {
                    request.response().putHeader("Last-Modified", date).end(CARD);
                  }
                });

    var second = registry.following(registry.submit(site.cardUrl()));

    assertThat(cardOf(second.fetch())).isEqualTo(CARD);
    assertThat(site.visits(CARD_PATH).getLast().header("If-Modified-Since")).isEqualTo(date);
  }

  @Test
  void aChangedCardReplacesTheStoredOne() {
    var site = siteWithCard();
    registry.submit(site.cardUrl());
    var renamed = "{\"name\": \"Invoices\"}";
    site.serveCard(renamed);

    assertThat(cardOf(registry.submit(site.cardUrl()).fetch())).isEqualTo(renamed);
    assertThat(cardOf(registry.submit(site.cardUrl()).fetch())).isEqualTo(renamed);
  }

  @Test
  void a304ThatWasNotAskedForIsAnError() {
    assertFails(registry.check(web.site("odd").status(CARD_PATH, 304).cardUrl()), HTTP_ERROR);
  }

  @Test
  void tellsWithdrawnKeysFromKeysThatAreDown() {
    var site = signedSite();
    var elsewhere = web.site("elsewhere").serve(KEYS, key.publicJwks());

    assertThat(keysOf(site.status(KEYS, 410))).isEqualTo(new KeySet.Withdrawn());
    assertThat(keysOf(site.status(KEYS, 503))).isInstanceOf(KeySet.Unreachable.class);
    assertThat(keysOf(site.endless(KEYS))).isInstanceOf(KeySet.Unreachable.class);
    assertThat(keysOf(site.serve("/v2", key.publicJwks()).redirect(KEYS, "/v2")))
        .isInstanceOf(KeySet.Published.class);
    assertThat(keysOf(site.redirect(KEYS, elsewhere.url(KEYS))))
        .isEqualTo(new KeySet.CrossOrigin());
    assertThat(elsewhere.visits()).isEmpty();
  }

  @Test
  void aKeySetOnAnotherOriginIsNeverFetched() {
    var forger = web.site("forger").serve(KEYS, key.publicJwks());
    var site = web.site("victim").serveCard(key.signCard(CARD.getBytes(UTF_8), forger.url(KEYS)));

    assertThat(served(registry.check(site.cardUrl())).keySets()).isEmpty();
    assertThat(forger.visits()).isEmpty();
  }

  @Test
  void aPrivateKeyServedByMistakeGoesNoFurther() {
    var site = signedSite().serve(KEYS, "{\"keys\": [" + key.privateJwk() + "]}");

    assertThat(publishedKeys(registry.check(site.cardUrl()), site)).doesNotContain("\"d\"");
  }

  @Test
  void aDomainFileThatIsNotJsonIsOnlyAWarning() {
    var site = siteWithCard().serve(DOMAIN_FILE, "text/html", "<html></html>");

    assertThat(served(registry.check(site.cardUrl())).warnings())
        .extracting(Problem::code)
        .containsExactly("domain_file_invalid");
  }

  @Test
  void aRefusedCardGivesAllItsProblemsAndNoneOfItsBytes() {
    var leaky = "{\"password\": \"hunter2\"}";
    var site = web.site("leaky").serveCard(leaky).robots(leaky);

    var check = registry.submit(site.cardUrl());

    assertThat(failed(check.fetch()).problems())
        .extracting(Problem::code)
        .contains("secret_present", "name_missing");
    assertThat(new String(Json.write(check), UTF_8)).doesNotContain("hunter2");
    assertThat(tables.count("stored_card")).isZero();
    assertThat(tables.count("robots WHERE position('hunter2' IN reading) > 0")).isZero();
  }

  @Test
  void aUrlThatCanNeverBeFetchedIsAProblem() {
    assertFails(registry.check("https://me:secret@billing.example/"), URL_INVALID);
  }

  private Site signedSite() {
    var site = web.site("signed").serve(KEYS, key.publicJwks());
    return site.serveCard(key.signCard(CARD.getBytes(UTF_8), site.url(KEYS)));
  }

  private KeySet keysOf(Site site) {
    return served(registry.check(site.cardUrl())).keySets().get(site.url(KEYS));
  }

  private static String publishedKeys(CardFetch fetch, Site site) {
    return ((KeySet.Published) served(fetch).keySets().get(site.url(KEYS))).jwks();
  }
}
