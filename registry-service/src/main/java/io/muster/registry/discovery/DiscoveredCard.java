package io.muster.registry.discovery;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A card that an annotation names. Change one only under the lock on its URL. */
@Entity
@Table(name = "discovered_cards")
public class DiscoveredCard {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final int MOST_DOUBLINGS = 20;

  @Id private String cardUrl;
  private boolean introduced;
  private boolean selfHosted;
  private int attempts;
  private @Nullable Instant dueAt;

  protected DiscoveredCard() {}

  DiscoveredCard(String cardUrl, boolean introduced) {
    this.cardUrl = cardUrl;
    this.introduced = introduced;
  }

  void annotated(boolean onItsOwnHost, Instant now) {
    selfHosted |= onItsOwnHost;
    attempts = 0;
    dueAt = now;
  }

  void submittedBySomeoneElse() {
    introduced = false;
  }

  /** Anyone can write any URL in an annotation, so that alone gives no right to delist it. */
  boolean mayBeDelisted() {
    return introduced || selfHosted;
  }

  boolean isDue(Instant now) {
    return dueAt != null && !dueAt.isAfter(now);
  }

  boolean wasTried() {
    return attempts > 0;
  }

  void tried(Instant now, Duration firstWait) {
    var wait = firstWait.multipliedBy(1L << Math.min(attempts++, MOST_DOUBLINGS));
    dueAt = now.plus(wait.compareTo(LONGEST_WAIT) < 0 ? wait : LONGEST_WAIT);
  }

  void settle() {
    dueAt = null;
  }
}
