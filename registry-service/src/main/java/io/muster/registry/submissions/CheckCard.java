package io.muster.registry.submissions;

import io.muster.api.directory.CheckReport;
import io.muster.api.directory.CheckReport.CheckedCard;
import io.muster.api.directory.CheckReport.DomainFile;
import io.muster.api.directory.ListingRef;
import io.muster.cards.CardReader;
import io.muster.cards.CardReading;
import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.Problem;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified.CardChecked;
import io.muster.events.CallVerified.HostBusy;
import io.muster.events.CardFetch;
import io.muster.events.Reach;
import io.muster.registry.RegistrySettings;
import io.muster.registry.calls.Pipeline;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.listings.Delisting;
import io.muster.registry.listings.Findings;
import io.muster.registry.storage.Reads;
import io.muster.signatures.Verdict;
import io.muster.web.ApiException;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * {@code GET /v1/directory/check}: everything that a submission would find, with nothing stored.
 */
@Singleton
class CheckCard {

  private record Known(UUID id, boolean delisted) {}

  private final Pipeline pipeline;
  private final Fetchable fetchable;
  private final Reads reads;
  private final Duration timeout;
  private final BlockedHosts blockedHosts;

  CheckCard(
      Pipeline pipeline,
      Fetchable fetchable,
      Reads reads,
      RegistrySettings settings,
      BlockedHosts blockedHosts) {
    this.pipeline = pipeline;
    this.fetchable = fetchable;
    this.reads = reads;
    this.timeout = settings.checkTimeout();
    this.blockedHosts = blockedHosts;
  }

  CheckReport check(String text, Reach reach) {
    CardUrl url;
    try {
      url = CardUrl.parse(text);
    } catch (InvalidUrlException e) {
      return withoutCard(text, null, List.of(e.problem()));
    }
    var obstacle = fetchable.obstacle(url, reach).or(() -> blockedHosts.obstacle(url.url().host()));
    if (obstacle.isPresent()) {
      return withoutCard(url.toString(), null, List.of(obstacle.get()));
    }
    var answer = pipeline.ask(new CallRequested.CheckCard(url.toString()), reach, timeout);
    return switch (answer) {
      case CardChecked(CardFetch.Served served, var verdict) -> withCard(served, verdict);
      case CardChecked(CardFetch.Failed failed, _) ->
          withoutCard(url.toString(), reference(known(url.toString())), failed.problems());
      case HostBusy(var seconds) ->
          throw ApiException.rateLimited(
              url.url().host() + " has had all the checks that it gets in a minute.",
              Duration.ofSeconds(seconds));
      default -> throw new IllegalStateException("A check was answered with " + answer.getClass());
    };
  }

  private CheckReport withCard(CardFetch.Served served, Verdict verdict) {
    var reading = (CardReading.Accepted) CardReader.read(served.card());
    var card = reading.card();
    var known = known(served.cardUrl());
    var delisted = known.filter(Known::delisted).isPresent();
    var problems = new ArrayList<>(Findings.problems(served.warnings(), reading, verdict));
    if (delisted) {
      problems.addFirst(Delisting.PROBLEM);
    }
    return new CheckReport(
        new CheckedCard(
            served.cardUrl(),
            !delisted,
            verdict.signed(),
            card.skills().size(),
            card.endpoints().size()),
        Findings.traits(card, verdict, false),
        verdict,
        new DomainFile(!served.registrations().isEmpty()),
        reference(known),
        problems);
  }

  private static CheckReport withoutCard(
      String url, @Nullable ListingRef listing, List<Problem> problems) {
    return new CheckReport(
        new CheckedCard(url, false, false, 0, 0),
        List.of(),
        Verdict.UNSIGNED,
        new DomainFile(false),
        listing,
        problems);
  }

  private Optional<Known> known(String cardUrl) {
    return reads
        .all(
            "select id, delisted from listings where card_url = $1",
            Tuple.of(cardUrl),
            row -> new Known(row.getUUID(0), row.getBoolean(1)))
        .await()
        .indefinitely()
        .stream()
        .findFirst();
  }

  private static @Nullable ListingRef reference(Optional<Known> known) {
    return known
        .filter(found -> !found.delisted())
        .map(found -> new ListingRef(found.id()))
        .orElse(null);
  }
}
