package io.muster.registry.submissions;

import io.muster.api.directory.Submission;
import io.muster.cards.CardUrl;
import io.muster.cards.RegistrableDomain;
import io.muster.events.Reach;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Caller;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.listings.Listing;
import io.muster.registry.listings.Listings;
import io.muster.registry.outbox.Outbox;
import io.muster.registry.storage.GroupCommit;
import io.muster.registry.storage.NameLocks;
import io.muster.registry.storage.Statements;
import io.muster.registry.storage.WriteRoom;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** {@code POST /v1/directory/submissions}: asks the crawler for a check, durably. */
@ApplicationScoped
public class SubmitCard {
  private record Request(Optional<Caller> caller, CardUrl url) {}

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
  private final GroupCommit<Request, Submission> commits;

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
      Backlog backlog,
      WriteRoom room,
      Statements database) {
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
    commits = new GroupCommit<>(room, database, Requests::new);
  }

  Submission submit(Optional<Caller> caller, CardUrl url) {
    backlog.requireRoom(caller.isEmpty());
    return commits.write(new Request(caller, url), url.toString());
  }

  /** In the caller's own transaction, which a refusal leaves usable. */
  public void submitInTransaction(Caller caller, CardUrl url) {
    backlog.requireRoom(false);
    var request = new Request(Optional.of(caller), url);
    var group = new Requests(List.of(request));
    group.apply(request);
    group.finish();
  }

  @Transactional
  public Optional<Submission> latest(CardUrl url) {
    return submissions.findByIdOptional(url.toString()).map(StoredSubmission::describe);
  }

  @Transactional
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

  private final class Requests implements GroupCommit.Group<Request, Submission> {
    private final Map<String, Listing> listed;
    private final Map<String, StoredSubmission> earlier;
    private final Set<String> blocked;
    private final List<Outbox.Message> checks = new ArrayList<>();

    Requests(List<Request> requests) {
      var urls = requests.stream().map(request -> request.url().toString()).toList();
      listed = listings.lock(urls);
      earlier = submissions.byUrl(urls);
      blocked =
          blockedHosts.among(requests.stream().map(request -> request.url().url().host()).toList());
      var withQuota =
          requests.stream()
              .filter(request -> request.caller().isEmpty())
              .map(request -> RegistrableDomain.of(request.url()))
              .toList();
      if (!withQuota.isEmpty()) {
        locks.take(withQuota);
      }
    }

    @Override
    public Submission apply(Request request) {
      var caller = request.caller();
      var url = request.url();
      var listing = Optional.ofNullable(listed.get(url.toString()));
      // A listing's stored grant goes with every later fetch, whoever asks for it.
      var reach =
          listing
              .map(Listing::reach)
              .filter(Reach.ALLOWED_NETWORKS::equals)
              .orElse(caller.map(Caller::reach).orElse(Reach.PUBLIC));
      if (blocked.contains(url.url().host())) {
        throw BlockedHosts.refusal();
      }
      var obstacle = fetchable.obstacle(url, reach);
      if (obstacle.isPresent()) {
        throw ApiException.badRequest(obstacle.get().code(), obstacle.get().message());
      }

      var now = clock.instant();
      var known = Optional.ofNullable(earlier.get(url.toString()));
      var submission = known.orElseGet(() -> new StoredSubmission(url));
      if (caller.isEmpty()) {
        if (listing.isPresent()) {
          countForcedCheck(submission, now);
        } else if (known.filter(StoredSubmission::isPending).isEmpty()) {
          requireRoomIn(submission.domain);
        }
      }

      caller.ifPresent(who -> submitted.fire(new SubmittedWithToken(who, url, listing)));
      var visible = listing.filter(found -> !found.isDelisted());
      checks.add(Outbox.Message.of(submission.request(now, caller.isEmpty(), reach, visible)));
      submissions.persist(submission);
      backlog.added();
      return submission.describe();
    }

    @Override
    public void finish() {
      outbox.addAll(checks);
    }
  }
}
