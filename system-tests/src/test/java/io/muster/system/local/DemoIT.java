package io.muster.system.local;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Programs;
import io.muster.system.harness.Stack;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DemoIT {
  private static final Stack STACK = new Stack("--demo");

  private final Caller anyone = STACK.anyone();

  @BeforeAll
  static void start() {
    STACK.start();
  }

  @AfterAll
  static void stop() {
    STACK.close();
  }

  @Test
  void theDirectoryHoldsSignedUnsignedAndTamperedCards() {
    var listings = anyone.search("limit=100").agents();

    assertThat(listings)
        .hasSize(20)
        .map(listing -> anyone.get("/v1/directory/agents/" + listing.id()).at("/signature/result"))
        .containsOnly("valid", "unsigned", "invalid");
  }

  @Test
  void oneCardHasAHistory() {
    var listing = anyone.search("host=invoices.ledgerwood.example").agents().getFirst();

    assertThat(anyone.listing(listing.id()).version()).isEqualTo(3);
  }

  @Test
  void theRegistryHoldsVersionsAndAYank() {
    assertThat(anyone.get("/v1/entries").at("/total")).isEqualTo("8");
    assertThat(anyone.get("/v1/entries?include_yanked=true").at("/total")).isEqualTo("9");
  }

  @Test
  void theSuggestedCommandsDoWhatTheTourSays() {
    Programs.require("curl");
    STACK.launch().awaitOutput("/v1/resolve/");
    var commands = STACK.launch().output().lines().filter(line -> line.startsWith("  ")).toList();

    var tour = Checkout.run(Checkout.muster().command("sh", "-c", String.join("\n", commands)));

    assertThat(tour.err()).isEmpty();
    assertThat(tour.out())
        .contains("Flight Finder", "Payout Scheduler", "signature_mismatch", "1.10.0")
        .containsIgnoringCase("endpoint");
  }
}
