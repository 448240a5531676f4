package io.muster.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.Problem;
import io.muster.cards.ProblemCode;
import io.muster.embedded.web.Site;
import io.muster.events.CardFetch;
import io.muster.testing.FakeWeb;
import io.muster.testing.MutableClock;
import io.muster.testing.quarkus.KafkaResource;
import io.muster.testing.quarkus.PostgresResource;
import io.muster.testing.quarkus.WebResource;
import io.quarkus.test.Mock;
import io.quarkus.test.common.QuarkusTestResource;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.junit.jupiter.api.BeforeEach;

/** The whole service on real PostgreSQL, Kafka and TLS, with a clock that the test moves. */
@QuarkusTestResource(PostgresResource.class)
@QuarkusTestResource(KafkaResource.class)
@QuarkusTestResource(WebResource.class)
public abstract class CrawlerTest {

  protected static final String CARD = "{\"name\": \"Billing\"}";
  protected static final String CARD_PATH = Site.CARD_PATH;
  protected static final String LEGACY_PATH = "/.well-known/agent.json";
  protected static final String ROBOTS = "/robots.txt";

  /** Loopback too, but outside the range that the tests allow. */
  protected static final String FORBIDDEN_ADDRESS = "127.0.0.2";

  @Inject protected Registry registry;
  @Inject protected MutableClock clock;
  @Inject protected Tables tables;

  protected final FakeWeb web = FakeWeb.shared();

  @BeforeEach
  void forgetEarlierCards() {
    tables.execute("DELETE FROM schedule");
  }

  protected Site siteWithCard() {
    return web.site("billing").serveCard(CARD);
  }

  protected static CardFetch.Served served(CardFetch fetch) {
    assertThat(fetch).isInstanceOf(CardFetch.Served.class);
    return (CardFetch.Served) fetch;
  }

  protected static String cardOf(CardFetch fetch) {
    return new String(served(fetch).card(), UTF_8);
  }

  protected static CardFetch.Failed failed(CardFetch fetch) {
    assertThat(fetch).isInstanceOf(CardFetch.Failed.class);
    return (CardFetch.Failed) fetch;
  }

  protected static Problem assertFails(CardFetch fetch, ProblemCode code) {
    var errors =
        failed(fetch).problems().stream()
            .filter(problem -> problem.severity() == Problem.Severity.ERROR)
            .toList();
    assertThat(errors).singleElement().matches(error -> error.is(code), code.code());
    return errors.getFirst();
  }

  static class TestClock {
    @Mock
    @Produces
    @Singleton
    MutableClock clock() {
      return new MutableClock();
    }
  }
}
