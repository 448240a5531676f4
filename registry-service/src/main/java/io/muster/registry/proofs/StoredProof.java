package io.muster.registry.proofs;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import io.muster.api.proofs.Proof;
import io.muster.api.proofs.Proof.State;
import io.muster.api.proofs.ProofMethod;
import io.muster.events.Reach;
import io.muster.registry.PublicUrl;
import io.muster.registry.access.Secrets;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A claim to a card or an origin, from its start until it lapses. */
@Entity
@Table(name = "proofs")
public class StoredProof {

  static final Duration OPEN_FOR = Duration.ofDays(3);
  static final Duration CHECK_EVERY = Duration.ofDays(1);
  static final Duration LAPSES_AFTER = Duration.ofDays(7);
  private static final Duration LAPSED_KEPT_FOR = Duration.ofDays(30);

  @Id private UUID id;
  private String target;
  private String holder;
  private @Nullable UUID accountId;
  private String secret;
  private String nonce;
  private @Nullable String provedKey;
  private @Nullable String problem;
  private Instant createdAt;
  private @Nullable Instant verifiedAt;
  private @Nullable Instant failingSince;
  Instant dueAt;

  @Enumerated(EnumType.STRING)
  private ProofMethod method;

  @Enumerated(EnumType.STRING)
  private Reach reach;

  @Enumerated(EnumType.STRING)
  private State state = State.PENDING;

  protected StoredProof() {}

  StoredProof(Prover prover, ProofMethod method, String target, Instant now) {
    this.id = UUID.randomUUID();
    this.method = method;
    this.target = target;
    this.holder = Json.text(prover.holder());
    this.accountId = prover.accountId();
    this.reach = prover.reach();
    this.secret = Secrets.next();
    this.nonce = Secrets.next();
    this.createdAt = now;
    this.dueAt = now.plus(OPEN_FOR);
  }

  String target() {
    return target;
  }

  State state() {
    return state;
  }

  Owner holder() {
    return Json.read(holder, Owner.class);
  }

  boolean belongsTo(Prover prover) {
    return holder().equals(prover.holder())
        && (prover.accountId() == null || prover.accountId().equals(accountId));
  }

  boolean isOpenAt(Instant now) {
    return state == State.VERIFIED
        || (state == State.PENDING && now.isBefore(createdAt.plus(OPEN_FOR)));
  }

  /** Gives what one attempt needs, and spends its nonce. */
  Challenge challenge() {
    var challenge = new Challenge(id, method, target, reach, secret, nonce, provedKey);
    nonce = Secrets.next();
    return challenge;
  }

  void pass(@Nullable String key, Instant now) {
    if (state == State.PENDING) {
      state = State.VERIFIED;
      verifiedAt = now;
    }
    provedKey = key;
    problem = null;
    failingSince = null;
    dueAt = now.plus(CHECK_EVERY);
  }

  void note(String why) {
    problem = why;
  }

  void failDailyCheck(String why, Instant now) {
    problem = why;
    if (failingSince == null) {
      failingSince = now;
    }
    var lapsed = !now.isBefore(failingSince.plus(LAPSES_AFTER));
    state = lapsed ? State.LAPSED : state;
    dueAt = now.plus(lapsed ? LAPSED_KEPT_FOR : CHECK_EVERY);
  }

  Proof describe(PublicUrl muster) {
    var instructions =
        switch (method) {
          case WELL_KNOWN ->
              "Serve the secret at " + target + WellKnownFile.PATH + ", then check the proof.";
          case CARD_KEY ->
              "Check the proof with a compact JWS, by the key that signs the card, of aud, proof_id, nonce, iat and exp.";
          case A2A_CALLBACK ->
              "Have the agent answer the extension "
                  + muster.verifyExtension()
                  + " with the HMAC of the nonce, then check the proof.";
        };
    return new Proof(
        id,
        method,
        target,
        state,
        secret,
        nonce,
        muster.base(),
        instructions,
        problem,
        createdAt,
        verifiedAt);
  }
}
