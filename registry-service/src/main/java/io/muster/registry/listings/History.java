package io.muster.registry.listings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.muster.api.Json;
import io.muster.api.directory.ListingVersion;
import io.muster.api.directory.ListingVersionDetail;
import io.muster.api.directory.ListingVersions;
import io.muster.cards.CardDiff;
import io.muster.cards.CardReader;
import io.muster.cards.Difference;
import io.muster.cards.Difference.Concern;
import io.muster.signatures.Verdict;
import io.muster.web.ApiException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Each listing's last versions, and what changed from one to the next. */
@ApplicationScoped
class History implements PanacheRepositoryBase<StoredVersion, StoredVersion.Key> {

  static final int VERSIONS_KEPT = 200;

  /** Returns what changed that matters to a caller. */
  List<Concern> append(CardChange change) {
    var summary =
        new ListingVersion(
            change.version(), change.digest(), change.seenAt(), change.verdict(), concerns(change));
    persist(new StoredVersion(change.listingId(), summary, change.after()));
    if (change.version() > VERSIONS_KEPT) {
      delete(
          "id.listingId = ?1 and id.version <= ?2",
          change.listingId(),
          change.version() - VERSIONS_KEPT);
    }
    return summary.concerns();
  }

  private List<Concern> concerns(CardChange change) {
    var before = change.before();
    if (before == null) {
      return List.of();
    }
    var concerns = EnumSet.noneOf(Concern.class);
    CardDiff.between(before, change.after()).stream()
        .map(Difference::concern)
        .filter(Objects::nonNull)
        .forEach(concerns::add);
    var verdict = change.verdict();
    var lastValidKey = change.lastValidKey();
    if (lastValidKey != null && verdict.signed() && !lastValidKey.equals(verdict.thumbprint())) {
      concerns.add(Concern.SIGNING_KEY);
    }
    if (lastValidKey != null && !verdict.signed() && !followsLoss(change)) {
      concerns.add(Concern.SIGNATURE_LOST);
    }
    return List.copyOf(concerns);
  }

  // A version first seen while its keys were down may have proved valid later, so it counts as
  // signed.
  private boolean followsLoss(CardChange change) {
    return findByIdOptional(new StoredVersion.Key(change.listingId(), change.version() - 1))
        .map(previous -> previous.summary().signature())
        .filter(verdict -> !verdict.signed() && !Verdict.KEY_UNREACHABLE.equals(verdict.code()))
        .isPresent();
  }

  @Transactional
  ListingVersions versions(UUID listingId) {
    var summaries =
        getEntityManager()
            .createQuery(
                """
                select v.summary from StoredVersion v join Listing l on l.id = v.id.listingId
                where l.id = ?1 and not l.delisted order by v.id.version desc
                """,
                String.class)
            .setParameter(1, listingId)
            .getResultList();
    if (summaries.isEmpty()) {
      throw Listings.unknown(listingId);
    }
    return new ListingVersions(
        summaries.stream().map(json -> Json.read(json, ListingVersion.class)).toList());
  }

  @Transactional
  ListingVersionDetail version(UUID listingId, int number) {
    var kept =
        find(
                """
                select v from StoredVersion v join Listing l on l.id = v.id.listingId
                where l.id = ?1 and not l.delisted and v.id.version <= ?2 order by v.id.version desc
                """,
                listingId,
                number)
            .page(0, 2)
            .list();
    if (kept.isEmpty() || kept.getFirst().summary().version() != number) {
      throw unknown(listingId);
    }
    var version = kept.getFirst();
    var differences =
        kept.size() == 1 ? List.<Difference>of() : differences(kept.getLast(), version);
    return new ListingVersionDetail(
        version.summary(), CardReader.tree(version.card()), differences);
  }

  static ApiException unknown(UUID listingId) {
    return ApiException.notFound("The listing " + listingId + " has no such version.");
  }

  private static List<Difference> differences(StoredVersion older, StoredVersion newer) {
    var differences = new ArrayList<>(CardDiff.between(older.card(), newer.card()));
    for (var concern : newer.summary().concerns()) {
      if (concern == Concern.SIGNING_KEY || concern == Concern.SIGNATURE_LOST) {
        // This says more than the change to the signatures' raw text does.
        differences.removeIf(difference -> difference.path().equals("/signatures"));
        var kind =
            concern == Concern.SIGNING_KEY ? Difference.Kind.CHANGED : Difference.Kind.REMOVED;
        differences.addFirst(
            new Difference("/signatures", kind, signer(older), signer(newer), concern));
      }
    }
    return differences;
  }

  private static @Nullable JsonNode signer(StoredVersion version) {
    var verdict = version.summary().signature();
    return verdict.signed()
        ? TextNode.valueOf("key with thumbprint " + verdict.thumbprint())
        : null;
  }
}
