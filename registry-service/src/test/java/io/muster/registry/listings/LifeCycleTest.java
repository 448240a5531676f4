package io.muster.registry.listings;

import static io.muster.api.directory.ListingStatus.ACTIVE;
import static io.muster.api.directory.ListingStatus.GONE;
import static io.muster.api.directory.ListingStatus.STALE;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.ListingDetail;
import io.muster.cards.CardUrl;
import io.muster.cards.RegistrableDomain;
import io.muster.events.CardFetch;
import io.muster.events.CrawlVerified;
import io.muster.testing.MutableClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeCycleTest {

  private final MutableClock clock = new MutableClock();
  private final Checks checks = Checks.of("billing.example", clock);
  private final Listing listing = new Listing(CardUrl.parse(checks.url()), false, clock.instant());

  @Test
  void twoFailedScheduledChecksInARowMakeItStale() {
    see(checks.served("Billing"));
    assertThat(see(daysLater(1).timedOut()).summary().status()).isEqualTo(ACTIVE);
    see(daysLater(1).served("Billing"));
    assertThat(see(daysLater(1).timedOut()).summary().status()).isEqualTo(ACTIVE);
    assertThat(see(daysLater(1).timedOut()).summary().status()).isEqualTo(STALE);
  }

  @Test
  void aFailedCheckThatACrashRepeatsCountsOnce() {
    see(checks.served("Billing"));
    see(daysLater(1).timedOut(1));
    clock.advance(Duration.ofSeconds(15));

    assertThat(see(checks.timedOut(1)).summary().status()).isEqualTo(ACTIVE);
    assertThat(see(daysLater(1).timedOut(2)).summary().status()).isEqualTo(STALE);
  }

  @Test
  void failedSubmissionsDoNotMakeItStale() {
    see(checks.served("Billing"));
    see(daysLater(1).answering(clock.instant()).timedOut());

    assertThat(see(daysLater(1).answering(clock.instant()).timedOut()).summary().status())
        .isEqualTo(ACTIVE);
  }

  @Test
  void itIsGoneAfterThirtyDaysAndOneSuccessBringsItBackClean() {
    see(checks.served("Billing"));
    see(daysLater(1).timedOut());
    assertThat(see(daysLater(28).timedOut()).summary().status()).isEqualTo(STALE);
    var gone = see(daysLater(1).timedOut());
    assertThat(gone.summary().status()).isEqualTo(GONE);
    assertThat(gone.problems()).extracting("code").contains("timeout");

    var back = see(daysLater(7).served("Billing"));

    assertThat(back.summary().status()).isEqualTo(ACTIVE);
    assertThat(back.problems()).extracting("code").doesNotContain("timeout");
    assertThat(back.version()).isEqualTo(1);
  }

  @Test
  void aVerdictOutlastsAKeySetThatIsDownForSevenDays() {
    see(checks.served("Billing", Checks.VALID));

    assertThat(see(daysLater(3).served("Billing", Checks.KEYS_DOWN)).summary().traits())
        .contains("signed");
    assertThat(see(daysLater(4).served("Billing", Checks.KEYS_DOWN)).summary().traits())
        .contains("signed");
    assertThat(see(daysLater(1).served("Billing", Checks.KEYS_DOWN)).summary().traits())
        .doesNotContain("signed");
  }

  @Test
  void aChangedCardDoesNotInheritAVerdict() {
    see(checks.served("Billing", Checks.VALID));

    assertThat(see(daysLater(1).served("Forged", Checks.KEYS_DOWN)).signature())
        .isEqualTo(Checks.KEYS_DOWN);
  }

  @ParameterizedTest
  @CsvSource({
    "a.b.example.com, example.com",
    "shop.example.co.uk, example.co.uk",
    "app.alice.github.io, alice.github.io",
    "a.billing.example, billing.example",
    "intranet, intranet"
  })
  void aListingBelongsToItsRegistrableDomain(String host, String domain) {
    assertThat(RegistrableDomain.of(CardUrl.parse("https://" + host))).isEqualTo(domain);
  }

  private Checks daysLater(int days) {
    clock.advance(Duration.ofDays(days));
    return checks;
  }

  private ListingDetail see(CrawlVerified verified) {
    switch (verified.check().fetch()) {
      case CardFetch.Served served -> listing.accept(verified.check(), served, verified.verdict());
      case CardFetch.Failed failed -> listing.fail(verified.check(), failed);
    }
    return listing.render().detail();
  }
}
