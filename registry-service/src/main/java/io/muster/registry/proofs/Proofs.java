package io.muster.registry.proofs;

import io.muster.api.Json;
import io.muster.api.proofs.Proof;
import io.muster.api.proofs.Proof.State;
import io.muster.api.proofs.ProofMethod;
import io.muster.cards.CardUrl;
import io.muster.registry.PublicUrl;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.listings.ShownProofs;
import io.muster.registry.origins.ProvedOrigins;
import io.muster.registry.storage.NameLocks;
import io.muster.web.ApiException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * The stored proofs. Every change to one reaches the listings and the origin that it counts for.
 */
@ApplicationScoped
public class Proofs implements PanacheRepositoryBase<StoredProof, UUID> {

  private static final int MAX_PENDING = 200;
  private static final Duration LEASE = Duration.ofMinutes(2);
  private static final String CLAIM =
      """
      update proofs set due_at = ?2 where id = (
        select id from proofs where due_at <= ?1 and state = 'VERIFIED'
        order by due_at limit 1 for update skip locked)
      returning *
      """;

  private final ShownProofs shown;
  private final ProvedOrigins origins;
  private final BlockedHosts blockedHosts;
  private final NameLocks locks;
  private final Audit audit;
  private final PublicUrl muster;
  private final Clock clock;

  Proofs(
      ShownProofs shown,
      ProvedOrigins origins,
      BlockedHosts blockedHosts,
      NameLocks locks,
      Audit audit,
      PublicUrl muster,
      Clock clock) {
    this.shown = shown;
    this.origins = origins;
    this.blockedHosts = blockedHosts;
    this.locks = locks;
    this.audit = audit;
    this.muster = muster;
    this.clock = clock;
  }

  @Transactional
  public Proof start(Prover prover, ProofMethod method, CardUrl card) {
    blockedHosts.requireOpen(card.url().host());
    if (count("holder = ?1 and state = ?2", Json.text(prover.holder()), State.PENDING)
        >= MAX_PENDING) {
      throw new ApiException(
          409,
          "too_many_proofs",
          "You have " + MAX_PENDING + " proofs open. Finish or delete some.");
    }
    var target = method.targetOf(card);
    var proof = new StoredProof(prover, method, target, clock.instant());
    persist(proof);
    audit.record(prover.publisher(), Action.START_PROOF, target, method.code());
    return proof.describe(muster);
  }

  @Transactional
  public List<Proof> heldBy(Prover prover) {
    return list("holder = ?1 order by createdAt", Json.text(prover.holder())).stream()
        .filter(proof -> proof.belongsTo(prover))
        .map(proof -> proof.describe(muster))
        .toList();
  }

  @Transactional
  Proof get(Prover prover, UUID id) {
    return lock(prover, id).describe(muster);
  }

  @Transactional
  void withdraw(Prover prover, UUID id) {
    var proof = lock(prover, id);
    delete(proof);
    audit.record(prover.publisher(), Action.WITHDRAW_PROOF, proof.target(), id.toString());
    show(proof.target());
  }

  /** Whether a verified proof of the card, or of its origin, is the prover's. */
  @Transactional
  public boolean cover(Prover prover, CardUrl card) {
    return list("target in ?1 and state = ?2", ShownProofs.targetsOf(card), State.VERIFIED).stream()
        .anyMatch(proof -> proof.belongsTo(prover));
  }

  /** Commits the spending of the nonce, whatever comes of the attempt. */
  @Transactional
  Challenge challenge(Prover prover, UUID id) {
    var proof = lock(prover, id);
    if (!proof.isOpenAt(clock.instant())) {
      throw closed();
    }
    return proof.challenge();
  }

  /** The next verified proof whose daily check is due. */
  @Transactional
  Optional<Challenge> claim() {
    var now = clock.instant();
    return getSession()
        .createNativeQuery(CLAIM, StoredProof.class)
        .setParameter(1, now)
        .setParameter(2, now.plus(LEASE))
        .uniqueResultOptional()
        .map(StoredProof::challenge);
  }

  /** Forgets those that never held in time, or lapsed long ago. */
  @Transactional
  void forgetClosed() {
    delete("dueAt <= ?1 and state <> ?2", clock.instant(), State.VERIFIED);
  }

  @Transactional
  Proof change(UUID id, Consumer<StoredProof> change) {
    var proof =
        findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
            .filter(found -> found.state() != State.LAPSED)
            .orElseThrow(Proofs::closed);
    change.accept(proof);
    if (proof.state() != State.PENDING) {
      show(proof.target());
    }
    return proof.describe(muster);
  }

  // The newest proof holds the origin, since a domain can change hands.
  private void show(String target) {
    locks.take(List.of(target));
    flush();
    if (ShownProofs.isOrigin(target)) {
      var newest =
          find("target = ?1 and state = ?2 order by verifiedAt desc", target, State.VERIFIED)
              .firstResultOptional();
      origins.reserve(target, newest.map(StoredProof::holder));
    }
    shown.refresh(target);
  }

  private StoredProof lock(Prover prover, UUID id) {
    return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
        .filter(proof -> proof.belongsTo(prover))
        .orElseThrow(() -> ApiException.notFound("You have no proof " + id + "."));
  }

  private static ApiException closed() {
    return new ApiException(
        410, "proof_closed", "The proof has expired or lapsed. Start a new one.");
  }
}
