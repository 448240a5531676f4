package io.muster.system.crawling;

import static io.muster.api.directory.ListingStatus.ACTIVE;
import static io.muster.api.directory.ListingStatus.GONE;
import static io.muster.api.directory.ListingStatus.STALE;
import static io.muster.system.harness.Caller.encode;
import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.ListingDetail;
import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.Submission;
import io.muster.cards.Problem;
import io.muster.embedded.web.Site;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What happens with nobody asking, on a stack whose day lasts a second. */
class ScheduleIT {
  private static final Stack STACK =
      new Stack(
          "--set=muster.crawler.schedule.interval=1s",
          "--set=muster.crawler.schedule.longest-interval=2s",
          "--set=muster.crawler.schedule.lease=10s",
          "--set=muster.crawler.robots.keep-rules=1s",
          "--set=muster.crawler.budget.checks=100");

  private final Caller admin = STACK.admin();
  private final TestAgent agent = STACK.agent("billing");
  private final UUID id = admin.list(agent.serve(agent.card())).summary().id();

  @BeforeAll
  static void start() {
    STACK.start();
  }

  @AfterAll
  static void stop() {
    STACK.close();
  }

  @Test
  void aFailingCardGoesStaleAndOneSuccessClearsThat() {
    agent.site().status(Site.CARD_PATH, 503);
    assertThat(await(STALE).problems()).extracting(Problem::code).contains("http_error");

    agent.serve(agent.card().put("name", "Invoices"));

    var recovered = await(ACTIVE);
    assertThat(recovered.summary().name()).isEqualTo("Invoices");
    assertThat(recovered.problems()).extracting(Problem::code).doesNotContain("http_error");
  }

  @Test
  void aRobotsRuleDelistsTheCardUntilItIsLifted() {
    admin.awaitIndexed(agent.cardUrl());
    agent.site().robots("User-agent: MusterBot\nDisallow: /.well-known/");

    assertThat(await(GONE).problems()).extracting(Problem::code).contains("robots_disallowed");
    eventually().until(() -> admin.search("card=" + encode(agent.cardUrl())).total() == 0);

    agent.site().remove("/robots.txt");
    await(ACTIVE);
  }

  @Test
  void theGuardCoversTheScheduledRefresh() {
    agent.site().pointAt("127.0.0.2");

    assertThat(await(STALE).problems()).extracting(Problem::code).contains("address_blocked");
  }

  @Test
  void theScheduleAndACheckUnderWaySurviveAKilledCrawler() {
    var slow = STACK.agent("slow");
    admin.submit(slow.site().stall(Site.CARD_PATH).cardUrl());
    eventually().until(() -> !slow.site().visits(Site.CARD_PATH).isEmpty());

    STACK.kill("crawler");
    slow.serve(slow.card());
    agent.serve(agent.card().put("name", "Invoices"));

    assertThat(admin.awaitSubmission(slow.cardUrl()).state()).isEqualTo(Submission.State.LISTED);
    eventually().until(() -> admin.listing(id).summary().name().equals("Invoices"));
  }

  private ListingDetail await(ListingStatus status) {
    return eventually().until(() -> admin.listing(id), now -> now.summary().status() == status);
  }
}
