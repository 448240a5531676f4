package io.muster.registry.push;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.Owner;
import io.muster.api.feed.ChangeFilter;
import io.muster.api.feed.Subscription;
import io.muster.events.Reach;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetriesTest {

  @Test
  void fiveRetriesDoubleTheWaitAndThenItPausesWithoutLosingItsPlace() {
    var now = Instant.EPOCH;
    var request =
        new Subscription.Request(
            "https://team.example/hook", new ChangeFilter(List.of(), List.of(), List.of()));
    var subscription =
        new StoredSubscription(Owner.ofUser("issuer", "team"), Reach.PUBLIC, request, 7, now);

    for (var seconds : List.of(30, 60, 120, 240, 480)) {
      subscription.fail("down", now, Duration.ofSeconds(30));
      assertThat(subscription).extracting("dueAt").isEqualTo(now.plusSeconds(seconds));
    }
    subscription.fail("down", now, Duration.ofSeconds(30));

    assertThat(subscription.describe()).extracting("paused", "position").containsExactly(true, 7L);
  }
}
