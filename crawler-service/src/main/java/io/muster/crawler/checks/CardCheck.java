package io.muster.crawler.checks;

import static io.muster.cards.ProblemCode.CARD_NOT_FOUND;
import static io.muster.cards.ProblemCode.DOMAIN_FILE_INVALID;
import static io.muster.cards.ProblemCode.LEGACY_PATH;

import io.muster.cards.CardReader;
import io.muster.cards.CardReading;
import io.muster.cards.CardUrl;
import io.muster.cards.DomainFile;
import io.muster.cards.Problem;
import io.muster.cards.Registration;
import io.muster.cards.WebUrl;
import io.muster.crawler.budget.HostBudget;
import io.muster.crawler.failure.FetchFailure;
import io.muster.crawler.fetch.Document;
import io.muster.crawler.fetch.Fetch;
import io.muster.crawler.fetch.Visit;
import io.muster.crawler.guard.Destination;
import io.muster.crawler.robots.OptedOut;
import io.muster.events.CardFetch;
import io.muster.events.Reach;
import io.muster.signatures.CardSignatures;
import io.muster.signatures.KeySet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One check: the card, then its key sets and the domain file. A refused card's bytes end here. */
final class CardCheck {

  private static final String DOMAIN_FILE = "/.well-known/agent-registration.json";

  private final Visit visit;
  private final Fetch.Gate robots;
  private final HostBudget budget;
  private final CardUrl url;
  private final Reach reach;
  private final @Nullable StoredCard stored;
  private final Set<String> hostsCounted = new HashSet<>();
  private final List<Problem> warnings = new ArrayList<>();

  CardCheck(
      Visit visit,
      Fetch.Gate robots,
      HostBudget budget,
      CardUrl url,
      Reach reach,
      @Nullable StoredCard stored) {
    this.visit = visit;
    this.robots = robots;
    this.budget = budget;
    this.url = url;
    this.reach = reach;
    this.stored = stored;
  }

  CheckResult run() {
    try {
      return read(findCard());
    } catch (FetchFailure e) {
      return new CheckResult.Failed(List.of(e.problem()), e instanceof OptedOut, e.retryAt());
    }
  }

  private Document findCard() throws FetchFailure {
    var document = getCard(url.url());
    var legacy = url.legacy().orElse(null);
    if (document.status() == 404 && legacy != null) {
      document = getLegacyCard(legacy, document);
    }
    if (document.isMissing()) {
      throw notFound(document);
    }
    return document;
  }

  private Document getLegacyCard(WebUrl legacy, Document missing) throws FetchFailure {
    warnings.add(
        LEGACY_PATH.saying(
            "The card is only at the legacy path %s. Serve it at %s, where current clients look."
                .formatted(legacy.pathAndQuery(), url.url().pathAndQuery())));
    try {
      return getCard(legacy);
    } catch (OptedOut e) {
      // A rule against a path where the card never was does not withdraw it.
      var wasElsewhere = stored != null && stored.validators().url().equals(url.toString());
      throw wasElsewhere ? notFound(missing) : e;
    }
  }

  private FetchFailure notFound(Document answer) {
    var message =
        "There is no card at %s (HTTP status %d). Serve it there, or give its own URL."
            .formatted(url.url(), answer.status());
    return new FetchFailure(CARD_NOT_FOUND.saying(message), answer.retryAt());
  }

  private Document getCard(WebUrl at) throws FetchFailure {
    var validators = stored == null ? null : stored.validators();
    return visit.get(Fetch.of(at, reach).unlessUnchanged(validators).through(this::admit));
  }

  // A redirect's target is counted too, or many hosts could together aim the crawl at one.
  private void admit(Destination hop) throws FetchFailure {
    robots.admit(hop);
    if (hostsCounted.add(hop.url().host())) {
      // Counted after any wait, so that the budget holds as the host sees it.
      visit.awaitTurnAt(hop);
      budget.spend(hop.url().host(), visit.lane());
    }
  }

  private CheckResult read(Document document) throws FetchFailure {
    var unchanged = storedBytesIfUnchanged(document);
    var card = unchanged != null ? unchanged : document.content();
    if (CardReader.read(card) instanceof CardReading.Refused refused) {
      return new CheckResult.Failed(refused.problems(), false, null);
    }
    var moved = !document.url().sameOrigin(url.url());
    var listing = moved ? CardUrl.of(document.url()) : url;
    var keySets = keySets(card, document);
    var registrations = registrations(document);
    var served =
        new CardFetch.Served(
            listing.toString(), card, keySets, registrations, List.copyOf(warnings));
    if (moved) {
      return new CheckResult.Moved(served, document.reach());
    }
    if (unchanged != null) {
      return new CheckResult.Unchanged(served);
    }
    var validators = document.validators();
    return new CheckResult.Fetched(
        served, validators == null ? null : new StoredCard(card, validators));
  }

  private byte @Nullable [] storedBytesIfUnchanged(Document document) {
    return document.status() == 304
            && stored != null
            && stored.validators().url().equals(document.url().toString())
        ? stored.bytes()
        : null;
  }

  private Map<String, KeySet> keySets(byte[] card, Document source) {
    var keySets = new LinkedHashMap<String, KeySet>();
    for (var jku : CardSignatures.keySetUrls(card, source.url())) {
      keySets.put(jku, KeySets.fetch(visit, beside(source, source.url().resolve(jku))));
    }
    return keySets;
  }

  private List<Registration> registrations(Document source) {
    try {
      var at = source.url().resolve(DOMAIN_FILE);
      var file = visit.get(beside(source, at).withinOrigin());
      if (!file.isSuccess()) {
        return List.of();
      }
      if (file.body().whole() && DomainFile.isJson(file.content())) {
        return DomainFile.registrations(file.content());
      }
      warnings.add(
          DOMAIN_FILE_INVALID.saying(
              at + " is not JSON of at most 64 KiB. Fix it, or answer 404 if you have none."));
      return List.of();
    } catch (FetchFailure _) {
      // The file is optional, and one that cannot be had is no different from a missing one.
      return List.of();
    }
  }

  private Fetch beside(Document card, WebUrl at) {
    return Fetch.of(at, card.reach()).through(robots);
  }
}
