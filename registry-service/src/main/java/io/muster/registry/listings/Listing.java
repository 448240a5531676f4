package io.muster.registry.listings;

import io.muster.api.Json;
import io.muster.api.directory.ListingDetail;
import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.ListingSummary;
import io.muster.api.feed.Change;
import io.muster.api.proofs.Proof;
import io.muster.cards.Card;
import io.muster.cards.CardUrl;
import io.muster.cards.Difference.Concern;
import io.muster.cards.RegistrableDomain;
import io.muster.events.CardFetch;
import io.muster.events.CatalogItem;
import io.muster.events.CrawlFetched;
import io.muster.events.CrawlRequested;
import io.muster.events.Reach;
import io.muster.events.Removal;
import io.muster.registry.feed.Feed;
import io.muster.signatures.Verdict;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A card URL that has given a card, as it is stored and as it is served. */
@Entity
@Table(name = "listings")
public class Listing {

  private static final Duration CRAWLER_SLACK = Duration.ofHours(1);

  @Id private UUID id;
  private String cardUrl;
  String domain;
  boolean addedAnonymously;
  String host;
  private String delistedBy = "[]";
  private boolean delisted;
  private HeldCard held = new HeldCard();

  private LifeCycle life = new LifeCycle();
  private Instant createdAt;
  private Instant updatedAt = Instant.EPOCH;

  private String proofs = "[]";
  byte[] detail = {};

  @Nullable Instant overdueAt;
  private long revision;

  @Enumerated(EnumType.STRING)
  private Reach reach = Reach.PUBLIC;

  protected Listing() {}

  /** It is not whole until it has accepted a card. */
  Listing(CardUrl url, boolean anonymous, Instant now) {
    this.id = UUID.randomUUID();
    this.cardUrl = url.toString();
    this.host = url.url().host();
    this.domain = RegistrableDomain.of(url);
    this.addedAnonymously = anonymous;
    this.createdAt = now;
  }

  public UUID id() {
    return id;
  }

  public String cardUrl() {
    return cardUrl;
  }

  public Reach reach() {
    return reach;
  }

  public boolean isDelisted() {
    return delisted;
  }

  public boolean isDelistedBy(Delister who) {
    return delisted && delisters().contains(who);
  }

  private List<Delister> delisters() {
    return List.of(Json.read(delistedBy, Delister[].class));
  }

  /** It stays out until everyone who delisted it has undone that. */
  void setDelisted(Delister who, boolean out) {
    var delisters = new TreeSet<>(delisters());
    var _ = out ? delisters.add(who) : delisters.remove(who);
    delistedBy = Json.text(delisters);
    delisted = !delisters.isEmpty();
  }

  int version() {
    return held.version();
  }

  /** True for a repeated or late event, which must change nothing. */
  boolean hasSeen(CrawlFetched check) {
    return !check.checkedAt().isAfter(life.checkedAt());
  }

  /** Takes a served card, and returns the new version if its content changed. */
  Optional<CardChange> accept(CrawlFetched check, CardFetch.Served served, Verdict fresh) {
    note(check);
    life.succeed(check);
    var change = held.replace(id, served, fresh, check.checkedAt());
    if (change.isPresent()) {
      updatedAt = check.checkedAt();
    }
    return change;
  }

  /** The last good card stays. */
  void fail(CrawlFetched check, CardFetch.Failed failed) {
    note(check);
    life.fail(check, failed);
  }

  void moveTo(CrawlFetched check, String newUrl) {
    note(check);
    life.moveTo(check, newUrl);
  }

  LifeCycle life() {
    return life;
  }

  /**
   * A request that puts the listing back on the crawler's schedule, or takes a delisted one off.
   */
  CrawlRequested askAgain(Instant now) {
    if (delisted) {
      overdueAt = null;
      return CrawlRequested.stop(cardUrl);
    }
    overdueAt = now.plus(CRAWLER_SLACK);
    return new CrawlRequested(cardUrl, null, reach, fetchedAt());
  }

  public Instant fetchedAt() {
    return life.fetchedAt();
  }

  private void note(CrawlFetched check) {
    var next = check.nextCheckAt();
    overdueAt = next == null ? null : next.plus(CRAWLER_SLACK);
    if (check.reach() == Reach.ALLOWED_NETWORKS) {
      reach = check.reach();
    }
  }

  /** Everything that search shows of the listing follows from this. */
  record Searchable(int version, ListingStatus status, boolean signed) {}

  Searchable searchable() {
    return new Searchable(version(), life.status(), version() > 0 && held.verdict().signed());
  }

  /** The listing as the change feed tells of it. */
  Feed.News news(Change.Type type, List<Concern> concerns) {
    return new Feed.News(
        type,
        new Change.OfListing(
            id, cardUrl, version(), life.status().name().toLowerCase(Locale.ROOT), concerns));
  }

  /** Returns whether that is a change. */
  boolean show(List<Proof.Shown> verified) {
    var before = proofs;
    proofs = Json.text(verified);
    return !proofs.equals(before);
  }

  List<Feed.News> proofNews() {
    var change =
        new Change.OfListing(
            id, cardUrl, version(), isClaimed() ? "claimed" : "unclaimed", List.of());
    return delisted ? List.of() : List.of(new Feed.News(Change.Type.PROOF_CHANGED, change));
  }

  private boolean isClaimed() {
    return !proofs.equals("[]");
  }

  /** The listing as it is served, and the card that it was read from. */
  record Rendered(ListingDetail detail, Card card) {}

  /** Brings the stored response up to date. Call it after any change. */
  Rendered render() {
    var reading = held.reading();
    var read = reading.card();
    var signature = held.verdict();
    var summary =
        new ListingSummary(
            id,
            cardUrl,
            read.name(),
            read.description(),
            life.status(),
            Findings.traits(read, signature, isClaimed()),
            read.skills().stream().map(Card.Skill::name).toList(),
            createdAt,
            updatedAt);
    var warnings = Findings.problems(held.fetchWarnings(), reading, signature);
    var rendered =
        new ListingDetail(
            summary,
            reading.json(),
            version(),
            signature,
            held.registrations(),
            List.of(Json.read(proofs, Proof.Shown[].class)),
            Stream.concat(life.errors().stream(), warnings.stream()).toList(),
            life.checkedAt(),
            life.fetchedAt(),
            life.movedTo());
    detail = Json.write(rendered);
    return new Rendered(rendered, read);
  }

  /** The listing's next record in the catalog: a {@link Removal} if it is delisted. */
  Object nextCatalogRecord(Rendered rendered) {
    revision++;
    var read = rendered.card();
    return delisted
        ? new Removal(revision)
        : new CatalogItem.Listing(
            revision, rendered.detail().summary(), read.provider(), read.skills());
  }
}
