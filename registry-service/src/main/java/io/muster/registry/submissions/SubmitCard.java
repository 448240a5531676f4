package io.muster.registry.submissions;

import io.muster.api.directory.Submission;
import io.muster.cards.CardUrl;
import io.muster.events.Reach;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Caller;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.listings.Listing;
import io.muster.registry.listings.Listings;
import io.muster.registry.outbox.Outbox;
import io.muster.registry.storage.NameLocks;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** {@code POST /v1/directory/submissions}: asks the crawler for a check, durably. */
@ApplicationScoped
@Transactional(dontRollbackOn = ApiException.class)
public class SubmitCard {

  private final Listings listings;
  private final Submissions submissions;
  private final Fetchable fetchable;
  private final NameLocks locks;
  private final Outbox outbox;
  private final Clock clock;
  private final RegistrySettings settings;
  private final BlockedHosts blockedHosts;
  private final Event<SubmittedWithToken> submitted;
  private final Backlog backlog;

  SubmitCard(
      Listings listings,
      Submissions submissions,
      Fetchable fetchable,
      NameLocks locks,
      Outbox outbox,
      Clock clock,
      RegistrySettings settings,
      BlockedHosts blockedHosts,
      Event<SubmittedWithToken> submitted,
      Backlog backlog) {
    this.listings = listings;
    this.submissions = submissions;
    this.fetchable = fetchable;
    this.locks = locks;
    this.outbox = outbox;
    this.clock = clock;
    this.settings = settings;
    this.blockedHosts = blockedHosts;
    this.submitted = submitted;
    this.backlog = backlog;
  }

  /** A refusal comes before any change, and leaves the caller's transaction usable. */
  public Submission submit(Optional<Caller> caller, CardUrl url) {
    var key = url.toString();
    var listing = Optional.ofNullable(listings.lock(List.of(key)).get(key));
    // A listing's stored grant goes with every later fetch, whoever asks for it.
    var reach =
        listing
            .map(Listing::reach)
            .filter(Reach.ALLOWED_NETWORKS::equals)
            .orElse(caller.map(Caller::reach).orElse(Reach.PUBLIC));
    blockedHosts.requireOpen(url.url().host());
    var obstacle = fetchable.obstacle(url, reach);
    if (obstacle.isPresent()) {
      throw ApiException.badRequest(obstacle.get().code(), obstacle.get().message());
    }

    backlog.requireRoom(caller.isEmpty());
    var now = clock.instant();
    var earlier = submissions.findByIdOptional(key);
    var submission = earlier.orElseGet(() -> new StoredSubmission(url));
    if (caller.isEmpty()) {
      if (listing.isPresent()) {
        countForcedCheck(submission, now);
      } else if (earlier.filter(StoredSubmission::isPending).isEmpty()) {
        requireRoomIn(submission.domain);
      }
    }
    caller.ifPresent(who -> submitted.fire(new SubmittedWithToken(who, url, listing)));
    var visible = listing.filter(found -> !found.isDelisted());
    outbox.add(Outbox.Message.of(submission.request(now, caller.isEmpty(), reach, visible)));
    submissions.persist(submission);
    backlog.added();
    return submission.describe();
  }

  public Optional<Submission> latest(CardUrl url) {
    return submissions.findByIdOptional(url.toString()).map(StoredSubmission::describe);
  }

  Submission current(CardUrl url) {
    return latest(url)
        .orElseThrow(() -> ApiException.notFound("Nobody has submitted " + url + " lately."));
  }

  private void countForcedCheck(StoredSubmission submission, Instant now) {
    var interval = settings.anonymousRecheckInterval();
    var forcedAt = submission.forcedAt;
    if (forcedAt != null && now.isBefore(forcedAt.plus(interval))) {
      throw ApiException.rateLimited(
          "A new check of this listing was asked for a moment ago. Wait, or send a token.",
          Duration.between(now, forcedAt.plus(interval)));
    }
    submission.forcedAt = now;
  }

  private void requireRoomIn(String domain) {
    locks.take(List.of(domain));
    var quota = settings.anonymousListingsPerDomain();
    // In this order, a submission that turns into a listing meanwhile is not missed by both counts.
    if (submissions.pendingAnonymously(domain) + listings.addedAnonymously(domain) >= quota) {
      throw ApiException.rateLimited(
          "Without a token, "
              + quota
              + " listings at most can be added to "
              + domain
              + ". Send a token.",
          Duration.ofHours(1));
    }
  }
}
